# Adds up Criterion's tests from Meson's testlog.json, which has a line for each suite.
# `unbuilt` lists test files that were left out of the build. Each counts as a failure.

function figure(label) {
    if (!match($0, "Synthesis: [^\"]*" label ": [0-9]+")) {
        return 0
    }
    text = substr($0, RSTART, RLENGTH)
    sub(/.*: /, "", text)
    return text + 0
}

function fault(subject, what) {
    print subject ": " what
    failed++
}

{
    split($0, strings, "\"")
    passed += figure("Passing")
    failed += figure("Failing")
    if (figure("Tested") == 0) {
        fault(strings[4], "reported no tests")
    } else if (figure("Failing") == 0 && !index($0, "\"result\": \"OK\"")) {
        fault(strings[4], "failed outside its tests")
    }
}

END {
    for (i = split(unbuilt, files, " "); i > 0; i--) {
        fault(files[i], "is in no suite")
    }
    printf "%d passed, %d failed\n", passed, failed
    exit (failed > 0 || passed == 0)
}
