# Fish completion for queenside(1). The program lists what fits, from its own tables, and exits with
# 0 if the name of a file would do too.

function __queenside_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    command $words[1] --complete $words[2..-1] "$typed" 2>/dev/null
end

complete -c queenside -f -a '(__queenside_offers)'
complete -c queenside -F -n '__queenside_offers >/dev/null'
