# Bash completion for sheen. Commands and options come from its own help.
# shellcheck shell=bash

_sheen_words() {
    local program=${COMP_WORDS[0]/#\~/$HOME} command=${COMP_WORDS[1]}
    if ((COMP_CWORD == 1)) && [[ $1 == -* ]]; then
        echo --help --version
    elif ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        "$program" --help | sed -n 's/^  \([a-z-]\+\) .*/\1/p'
    elif [[ $1 == -* ]]; then
        "$program" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p'
    elif [[ $2 == --depth ]]; then
        echo 8 16
    elif [[ $command == nodes ]]; then
        "$program" nodes | sed -n 's/^\([[:alnum:]_]\+\)  .*/\1/p'
    fi
}

# Where it offers nothing, the shell offers files.
_sheen() {
    mapfile -t COMPREPLY < <(compgen -W "$(_sheen_words "$2" "$3" 2>/dev/null)" -- "$2")
}

complete -o default -F _sheen sheen
