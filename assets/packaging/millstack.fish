# Completion for fish. The program itself knows what may come next.
function __millstack_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l answer ($words[1] __complete $words[2..-1] "$typed" 2>/dev/null)
    if test "$answer" = :files
        __fish_complete_path "$typed"
    else
        string join \n -- $answer
    end
end
complete -c millstack -f -a '(__millstack_complete)'
