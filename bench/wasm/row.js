/** Prints a row of build/bench.tsv. */
export function row(workload, ours, [peer, theirs], goal) {
    console.log(
        [workload, ours.toFixed(4), peer, theirs.toFixed(4), (theirs / ours).toFixed(2), goal].join("\t"),
    );
}
