/* sheen-embed FILE HEADER: writes a C header that holds FILE's text, so that GLSL can live in
 * files of its own. `glow.glsl` becomes `static const char glow_glsl[]`. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_A_LINE = 16 };

static void write_header(FILE *header, const char *path, FILE *text)
{
    const char *slash = strrchr(path, '/');
    fputs("static const char ", header);
    for (const char *c = slash ? slash + 1 : path; *c; c++)
        fputc(isalnum((unsigned char)*c) ? *c : '_', header);
    fputs("[] = {", header);
    for (int count = 0, byte = fgetc(text); byte != EOF; byte = fgetc(text), count++)
        fprintf(header, "%s'\\x%02x',", count % BYTES_A_LINE ? "" : "\n", (unsigned)byte);
    fputs("0};\n", header);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: sheen-embed FILE HEADER\n", stderr);
        return 2;
    }
    FILE *text = fopen(argv[1], "rb");
    if (!text) {
        perror(argv[1]);
        return 1;
    }
    FILE *header = fopen(argv[2], "w");
    if (header)
        write_header(header, argv[1], text);
    fclose(text);
    if (!header || fclose(header) != 0) {
        perror(argv[2]);
        return 1;
    }
    return 0;
}
