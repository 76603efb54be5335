/*{"IMPORTED": {"tile": {"PATH": "gone.png"}}}*/
void main() { gl_FragColor = IMG_THIS_PIXEL(tile); }
