# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_couchcade_global_optspecs
    string join \n home= windowed fullscreen trace= h/help V/version
end

function __fish_couchcade_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_couchcade_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_couchcade_using_subcommand
    set -l cmd (__fish_couchcade_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c couchcade -n "__fish_couchcade_needs_command" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_needs_command" -l trace -d 'Append the status to this file whenever it changes' -r -F
complete -c couchcade -n "__fish_couchcade_needs_command" -l windowed -d 'Open a window of 960x720'
complete -c couchcade -n "__fish_couchcade_needs_command" -l fullscreen -d 'Fill the screen'
complete -c couchcade -n "__fish_couchcade_needs_command" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_needs_command" -s V -l version -d 'Print version'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "play" -d 'Go straight into a new game'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "run" -d 'Run the console with no window or sound device, at full speed, and print its status'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "list" -d 'List the cartridges and their options'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "check" -d 'Check the config and roms/, or the files named'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "pads" -d 'Name each pad, and each control as it is pressed'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "replay" -d 'Watch a recording'
complete -c couchcade -n "__fish_couchcade_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l seed -d 'The same seed and the same input give the same game' -r
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l option -d 'Set one of the cartridge\'s options; `list` names them' -r
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l record -d 'Record the play, for `replay`' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l trace -d 'Append the status to this file whenever it changes' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l resume -d 'Continue the suspended game, if there is one'
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l windowed -d 'Open a window of 960x720'
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -l fullscreen -d 'Fill the screen'
complete -c couchcade -n "__fish_couchcade_using_subcommand play" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l seed -d 'The same seed and the same input give the same game' -r
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l option -d 'Set one of the cartridge\'s options; `list` names them' -r
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l record -d 'Record the play, for `replay`' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l script -d 'Play this script; - is standard input' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l ticks -d 'Let this many ticks pass after the script' -r
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l screenshot -d 'Write the last picture' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l wav -d 'Write all the sound' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -l resume -d 'Continue the suspended game, if there is one'
complete -c couchcade -n "__fish_couchcade_using_subcommand run" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_using_subcommand list" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand list" -l json -d 'As JSON'
complete -c couchcade -n "__fish_couchcade_using_subcommand list" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_using_subcommand check" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand check" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_using_subcommand pads" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand pads" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -l screenshot -d 'With --headless, write the last picture' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -l trace -d 'Append the status to this file whenever it changes' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -l home -d 'The folder that holds config.toml, roms/ and saves/' -r -F
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -l headless -d 'Play it with no window, and print its last status'
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -l windowed -d 'Open a window of 960x720'
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -l fullscreen -d 'Fill the screen'
complete -c couchcade -n "__fish_couchcade_using_subcommand replay" -s h -l help -d 'Print help'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "play" -d 'Go straight into a new game'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "run" -d 'Run the console with no window or sound device, at full speed, and print its status'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "list" -d 'List the cartridges and their options'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "check" -d 'Check the config and roms/, or the files named'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "pads" -d 'Name each pad, and each control as it is pressed'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "replay" -d 'Watch a recording'
complete -c couchcade -n "__fish_couchcade_using_subcommand help; and not __fish_seen_subcommand_from play run list check pads replay help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
