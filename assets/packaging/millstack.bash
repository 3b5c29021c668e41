# Completion for bash. The program itself knows what may come next.
_millstack() {
    local answer
    answer=$("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=()
    if [[ $answer == :files ]]; then
        compopt -o default 2>/dev/null
    elif [[ -n $answer ]]; then
        mapfile -t COMPREPLY < <(cut -f1 <<<"$answer")
    fi
}
complete -F _millstack millstack
