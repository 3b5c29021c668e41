# Completion for fish. The program itself knows what may come next.
function __millstack_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    # Fish has taken the command's quotation marks off, but has not expanded it.
    set -l program (string replace -r '^(~|\$HOME)/' ~/ -- $words[1])
    set -l answer ($program __complete $words[2..-1] "$typed" 2>/dev/null)
    if test "$answer" = :files
        set -l option (string match -r -- '^--[^=]*=' "$typed")
        set -l path (string replace -r -- '^--[^=]*=' '' "$typed")
        string join \n -- "$option"(__fish_complete_path "$path")
    else
        string join \n -- $answer
    end
end
complete -c millstack -f -a '(__millstack_complete)'
