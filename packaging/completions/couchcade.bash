# shellcheck shell=bash
# Bash completion for couchcade. Where it offers nothing, bash offers files.

_couchcade() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} offers
    local window='--windowed --fullscreen --trace' game='--seed --option --resume --record'
    local ids='pong tictactoe hangman minesweeper tanks party'
    case $before in
    --home | --trace | --seed | --option | --record | --script | --ticks | --screenshot | --wav) return ;;
    esac
    case " ${COMP_WORDS[*]:1:COMP_CWORD-1} " in
    *" play "*) offers="$ids $window $game" ;;
    *" run "*) offers="$ids $game --script --ticks --screenshot --wav" ;;
    *" replay "*) offers="$window --headless" ;;
    *" list "*) offers=--json ;;
    *" check "* | *" pads "*) offers= ;;
    *) offers="play run list check pads replay $window --version" ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers --home --help" -- "$word")
    [[ $word == -* ]] || mapfile -t COMPREPLY < <(compgen -W "${offers%%--*}" -- "$word")
}

complete -o default -F _couchcade couchcade
