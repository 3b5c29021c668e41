# Completion for bash. The program itself knows what may come next.
_millstack() {
    local program answer
    # The command is still as it was typed, such as ~/bin/millstack. It is expanded, unless that would run something.
    [[ $1 == *[\(\`]* ]] && return
    eval "program=$1"
    answer=$("$program" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=()
    if [[ $answer == :files ]]; then
        compopt -o default 2>/dev/null
    elif [[ -n $answer ]]; then
        mapfile -t COMPREPLY < <(cut -f1 <<<"$answer")
    fi
}
complete -F _millstack millstack
