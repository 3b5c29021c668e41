#compdef millstack
# Completion for zsh. The program itself knows what may come next.
local program
local -a answer
# The command is still as it was typed, such as ~/bin/millstack. It is expanded, unless that would run something.
[[ $words[1] == *[\(\`]* ]] && return 1
eval "program=$words[1]"
answer=(${(f)"$($program __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if [[ $answer == :files ]]; then
    compset -P '--*='
    _files
else
    answer=(${${answer%$'\t'}/$'\t'/:})
    _describe millstack answer
fi
