/* Subgraphs for sketches. */
#pragma once

#define COLOR_OUT "outputs: [{id: 'color', type: 'color'}], "

/* A picture times a gain. */
#define DIM                                                                                        \
    "subgraph dim inputs: [{id: 'picture', type: 'color', default: '#fff'},"                       \
    "                      {id: 'gain', type: 'float', default: 0.5}], " COLOR_OUT                 \
    "product = math(op: 'multiply', a: @in.picture, b: @in.gain)"                                  \
    "out = graph:out(color: @product) end "

#define TWICE                                                                                      \
    "subgraph twice inputs: [{id: 'picture', type: 'color'}, {id: 'gain', type: "                  \
    "'float'}], " COLOR_OUT "first = graph:dim(picture: @in.picture, gain: @in.gain)"              \
    "second = graph:dim(picture: @first, gain: @in.gain) out = graph:out(color: @second) end "

/* Shows a picture file of its own, or the one that it is given. */
#define POSTER                                                                                     \
    "subgraph poster inputs: [{id: 'file', type: 'path', default: 'usual.png'}],"                  \
    "outputs: [{id: 'given', type: 'color'}, {id: 'own', type: 'color'}],"                         \
    "a = image(file: @in.file) b = image(file: 'own.png') out = graph:out(given: @a, own: @b) "    \
    "end "
