# Fish completion for queenside(1).

# Whether the subcommand is one of these. With none, it is `explorer`.
function __queenside_in
    set -l words (commandline -opc)
    contains -- "$words[2]" check solve count path table export lesson worksheet grade
    or set words queenside explorer
    contains -- $words[2] $argv
end

set -l first 'test (count (commandline -opc)) -eq 1'
complete -c queenside -n $first -a check -d 'Judge boards or routes'
complete -c queenside -n $first -a solve -d 'Finish a board, or prove that it cannot be done'
complete -c queenside -n $first -a count -d 'Count the ways to finish a board'
complete -c queenside -n $first -a path -d "Find a knight's shortest path"
complete -c queenside -n $first -a table -d 'Print the KnightL table'
complete -c queenside -n $first -a export -d 'Draw a figure, or slides of a search'
complete -c queenside -n $first -a lesson -d 'Present a lesson'
complete -c queenside -n $first -a worksheet -d 'Make exercises and their key'
complete -c queenside -n $first -a grade -d 'Mark answers'

complete -c queenside -l theme -xa 'auto dark light colour-blind mono' -d 'The colours to draw in'
complete -c queenside -l ascii -d 'Print nothing but ASCII'
complete -c queenside -s h -l help -d 'Show the help'
complete -c queenside -l version -d 'Show the version'

set -l forms 'grid list pat pairs squares fen json'
set -l queens '__queenside_in explorer check solve count export grade'
set -l knight '__queenside_in explorer check path export grade'
set -l reading "$queens path"
complete -c queenside -n $queens -l place -x -d 'Add queens'
complete -c queenside -n $queens -l rule -xa 'queens one-threat' -d 'The rule'
complete -c queenside -n "$knight worksheet" -l knight -d "The knight's move, A,B"
complete -c queenside -n $knight -l start -x -d 'Where the knight starts'
complete -c queenside -n $knight -l goal -x -d 'Where it must get to'
complete -c queenside -n $knight -l walls -x -d 'Squares that it may not land on'
complete -c queenside -n $reading -l from -xa $forms -d 'The form to read'
complete -c queenside -n $reading -l base -xa '0 1' -d 'What lists and pairs count from'

set -l in __queenside_in
complete -c queenside -n "$in explorer" -l resume -d 'Reopen the last position'
complete -c queenside -n "$in explorer export" -s c -l commands -x -d 'Run these commands first'
complete -c queenside -n "$in check grade" -l format -xa 'text json csv' -d 'How to print'
complete -c queenside -n "$in count path table" -l format -xa 'text json' -d 'How to print'
complete -c queenside -n "$in check" -l brief -d 'Only YES or NO'
complete -c queenside -n "$in solve" -l all -d 'Every solution'
complete -c queenside -n "$in solve" -l to -xa $forms -d 'The form to write'
complete -c queenside -n "$in solve count" -l unique -d 'One of each symmetry class'
complete -c queenside -n "$in solve worksheet" -l seed -x -d 'Make the same random choices again'
complete -c queenside -n "$in solve lesson" -l timeout -x -d 'Give up after this many seconds'
complete -c queenside -n "$in count table" -l threads -x -d 'Threads to use'
complete -c queenside -n "$in count" -l shard -x -d 'Count only part I of K'
complete -c queenside -n "$in count" -l vectors -xa 'avx512 avx2 none' -d 'The widest instructions'
complete -c queenside -n "$in path" -l to -xa 'grid squares' -d 'Every distance, or the route'
complete -c queenside -n "$in path" -l trace -d 'Each visit and its distance'
complete -c queenside -n "$in export worksheet" -s o -l output -r -d 'Where to write'
complete -c queenside -n "$in export" -l bare -d 'No title or caption'
complete -c queenside -n "$in export" -l steps -x -d 'A page for each step, as in 0..end'
complete -c queenside -n "$in export" -l grain -xa 'move square layer' -d 'The size of those steps'
complete -c queenside -n "$in lesson" -l check -d 'Run every slide without a terminal'
complete -c queenside -n "$in lesson" -a '(queenside lesson | string replace -r " +" \t)'
complete -c queenside -n "$in worksheet" -l task -xa 'queens one-threat path' -d 'The exercise'
complete -c queenside -n "$in worksheet" -l count -x -d 'How many sheets'
complete -c queenside -n "$in worksheet" -l paper -xa 'a4 letter' -d 'The size of the paper'
complete -c queenside -n "$in worksheet" -l title -x -d 'The heading of every sheet'
complete -c queenside -n "$in worksheet" -l force -d 'Replace a worksheet in that folder'
