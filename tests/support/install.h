/* An install in `moved`, away from where it was made for, and the shell lines that use it. */
#pragma once

#include "shell.h"

#define WITH_INSTALL                                                                               \
    "unset LD_LIBRARY_PATH; PATH=\"$(dirname \"$(find \"$PWD/moved\" -path '*/bin/sheen'"          \
    ")\"):$PATH\"; "
#define WITH_PKGCONFIG "export PKG_CONFIG_PATH=\"$(find \"$PWD/moved\" -name pkgconfig)\"; "

/* A sanitized library loads only into a sanitized program. */
#ifdef __SANITIZE_ADDRESS__
#define SANITIZER_FLAGS "-fsanitize=address"
#else
#define SANITIZER_FLAGS ""
#endif

static inline void install_once(void)
{
    if (!exists("moved"))
        expect_shell(0,
                     "meson install -C '" BUILD_ROOT "' --no-rebuild --quiet "
                     "--destdir \"$PWD/stage\" && mv stage moved",
                     NULL);
}
