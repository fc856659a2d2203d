#compdef couchcade

autoload -U is-at-least

_couchcade() {
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'--trace=[Append the status to this file whenever it changes]:FILE:_files' \
'(--fullscreen)--windowed[Open a window of 960x720]' \
'--fullscreen[Fill the screen]' \
'-h[Print help]' \
'--help[Print help]' \
'-V[Print version]' \
'--version[Print version]' \
":: :_couchcade_commands" \
"*::: :->couchcade" \
&& ret=0
    case $state in
    (couchcade)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:couchcade-command-$line[1]:"
        case $line[1] in
            (play)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and the same input give the same game]:N:_default' \
'*--option=[Set one of the cartridge'\''s options; \`list\` names them]:KEY=VALUE:_default' \
'--record=[Record the play, for \`replay\`]:FILE:_files' \
'--trace=[Append the status to this file whenever it changes]:FILE:_files' \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'--resume[Continue the suspended game, if there is one]' \
'(--fullscreen)--windowed[Open a window of 960x720]' \
'--fullscreen[Fill the screen]' \
'-h[Print help]' \
'--help[Print help]' \
':cartridge -- A cartridge'\''s id, or a file:_default' \
&& ret=0
;;
(run)
_arguments "${_arguments_options[@]}" : \
'--seed=[The same seed and the same input give the same game]:N:_default' \
'*--option=[Set one of the cartridge'\''s options; \`list\` names them]:KEY=VALUE:_default' \
'--record=[Record the play, for \`replay\`]:FILE:_files' \
'--script=[Play this script; - is standard input]:FILE|-:_files' \
'--ticks=[Let this many ticks pass after the script]:N:_default' \
'--screenshot=[Write the last picture]:FILE.png:_files' \
'--wav=[Write all the sound]:FILE.wav:_files' \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'--resume[Continue the suspended game, if there is one]' \
'-h[Print help]' \
'--help[Print help]' \
'::cartridge -- A cartridge'\''s id, or a file; without one it starts on the shelf:_default' \
&& ret=0
;;
(list)
_arguments "${_arguments_options[@]}" : \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'--json[As JSON]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'-h[Print help]' \
'--help[Print help]' \
'*::files:_files' \
&& ret=0
;;
(pads)
_arguments "${_arguments_options[@]}" : \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(replay)
_arguments "${_arguments_options[@]}" : \
'--screenshot=[With --headless, write the last picture]:FILE.png:_files' \
'--trace=[Append the status to this file whenever it changes]:FILE:_files' \
'--home=[The folder that holds config.toml, roms/ and saves/]:DIR:_files' \
'--headless[Play it with no window, and print its last status]' \
'(--fullscreen)--windowed[Open a window of 960x720]' \
'--fullscreen[Fill the screen]' \
'-h[Print help]' \
'--help[Print help]' \
':file:_files' \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
":: :_couchcade__subcmd__help_commands" \
"*::: :->help" \
&& ret=0

    case $state in
    (help)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:couchcade-help-command-$line[1]:"
        case $line[1] in
            (play)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(run)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(list)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(pads)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(replay)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
        esac
    ;;
esac
;;
        esac
    ;;
esac
}

(( $+functions[_couchcade_commands] )) ||
_couchcade_commands() {
    local commands; commands=(
'play:Go straight into a new game' \
'run:Run the console with no window or sound device, at full speed, and print its status' \
'list:List the cartridges and their options' \
'check:Check the config and roms/, or the files named' \
'pads:Name each pad, and each control as it is pressed' \
'replay:Watch a recording' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'couchcade commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__check_commands] )) ||
_couchcade__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade check commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help_commands] )) ||
_couchcade__subcmd__help_commands() {
    local commands; commands=(
'play:Go straight into a new game' \
'run:Run the console with no window or sound device, at full speed, and print its status' \
'list:List the cartridges and their options' \
'check:Check the config and roms/, or the files named' \
'pads:Name each pad, and each control as it is pressed' \
'replay:Watch a recording' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'couchcade help commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__check_commands] )) ||
_couchcade__subcmd__help__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help check commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__help_commands] )) ||
_couchcade__subcmd__help__subcmd__help_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help help commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__list_commands] )) ||
_couchcade__subcmd__help__subcmd__list_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help list commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__pads_commands] )) ||
_couchcade__subcmd__help__subcmd__pads_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help pads commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__play_commands] )) ||
_couchcade__subcmd__help__subcmd__play_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help play commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__replay_commands] )) ||
_couchcade__subcmd__help__subcmd__replay_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help replay commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__help__subcmd__run_commands] )) ||
_couchcade__subcmd__help__subcmd__run_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade help run commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__list_commands] )) ||
_couchcade__subcmd__list_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade list commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__pads_commands] )) ||
_couchcade__subcmd__pads_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade pads commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__play_commands] )) ||
_couchcade__subcmd__play_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade play commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__replay_commands] )) ||
_couchcade__subcmd__replay_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade replay commands' commands "$@"
}
(( $+functions[_couchcade__subcmd__run_commands] )) ||
_couchcade__subcmd__run_commands() {
    local commands; commands=()
    _describe -t commands 'couchcade run commands' commands "$@"
}

if [ "$funcstack[1]" = "_couchcade" ]; then
    _couchcade "$@"
else
    compdef _couchcade couchcade
fi
