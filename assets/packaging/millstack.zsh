#compdef millstack
# Completion for zsh. The program itself knows what may come next.
local -a answer
answer=(${(f)"$(${~words[1]} __complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if [[ $answer == :files ]]; then
    compset -P '--*='
    _files
else
    answer=(${${answer%$'\t'}/$'\t'/:})
    _describe millstack answer
fi
