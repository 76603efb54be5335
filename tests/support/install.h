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

static inline void install_in(const char *folder)
{
    g_autofree char *line = g_strdup_printf(
        "meson install -C '%s' --no-rebuild --quiet --destdir \"$PWD/stage\" && mv stage '%s'",
        BUILD_ROOT, folder);
    expect_shell(0, line, NULL);
}

static inline void install_once(void)
{
    if (!exists("moved"))
        install_in("moved");
}
