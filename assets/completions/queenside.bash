# Bash completion for queenside(1).

# The options of a subcommand, or of the explorer.
_queenside_options() {
    local queens='--place --rule' knight='--knight --start --goal --walls' reading='--from --base'
    case $1 in
    check) echo "--brief --format $queens $knight $reading" ;;
    solve) echo "--seed --all --unique --timeout --to $queens $reading" ;;
    count) echo "--unique --threads --shard --vectors --format $queens $reading" ;;
    path) echo "--to --trace --format $knight $reading" ;;
    table) echo '--threads --format' ;;
    export) echo "--output --commands --bare --steps --grain $queens $knight $reading" ;;
    lesson) echo '--check --timeout' ;;
    worksheet) echo '--task --count --seed --knight --output --paper --title --force' ;;
    grade) echo "--format $queens $knight $reading" ;;
    *) echo "--commands --resume $queens $knight $reading" ;;
    esac
    echo '--theme --ascii --help --version'
}

# The choices for a subcommand's option. Fails if a file may come next.
_queenside_values() {
    case "$1 $2" in
    'path --to') echo 'grid squares' ;;
    'check --format' | 'grade --format') echo 'text json csv' ;;
    *' --format') echo 'text json' ;;
    *' --from' | *' --to') echo 'grid list pat pairs squares fen json' ;;
    *' --base') echo '0 1' ;;
    *' --grain') echo 'move square layer' ;;
    *' --paper') echo 'a4 letter' ;;
    *' --rule') echo 'queens one-threat' ;;
    *' --task') echo 'queens one-threat path' ;;
    *' --theme') echo 'auto dark light colour-blind mono' ;;
    *' --vectors') echo 'avx512 avx2 none' ;;
    *' '-c | *' '--commands | *' '--count | *' '--goal | *' '--place | *' '--seed | *' '--shard) ;;
    *' '--start | *' '--steps | *' '--threads | *' '--timeout | *' '--title | *' '--walls) ;;
    *) return 1 ;;
    esac
}

_queenside() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local subcommand=${COMP_WORDS[1]} choices

    # Bash splits --rule=queens into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if choices=$(_queenside_values "$subcommand" "$before"); then
        compopt +o default 2>/dev/null
    elif [[ $word == -* ]]; then
        choices=$(_queenside_options "$subcommand")
    elif ((COMP_CWORD == 1)); then
        choices='check solve count path table export lesson worksheet grade'
    elif [[ $subcommand == lesson ]]; then
        choices=$("${COMP_WORDS[0]}" lesson 2>/dev/null | cut -d ' ' -f 1)
    fi

    # Where none of these fits, bash offers files.
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _queenside queenside
