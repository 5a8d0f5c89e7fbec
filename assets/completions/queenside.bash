# Bash completion for queenside(1). The program lists what fits, from its own tables, and exits with
# 0 if the name of a file would do too.

_queenside() {
    local words=() word offers

    # Bash splits --rule=queens into three words, and wants only the last of them back.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("$word")
    done
    [[ ${COMP_WORDS[COMP_CWORD]} == = ]] && words+=('')

    offers=$("${COMP_WORDS[0]/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null) ||
        compopt +o default 2>/dev/null
    COMPREPLY=()
    [[ -z $offers ]] || mapfile -t COMPREPLY < <(cut -f 1 <<<"$offers")
}

complete -o default -F _queenside queenside
