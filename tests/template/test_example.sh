#!/bin/sh
# Starts a project from the example that EXAMPLE names, and runs its tests there.
. "$(dirname "$0")/harness.sh"

compile_with -O0
snapshot_template

test_its_project_builds_and_passes_its_tests() {
    expect_status 0 sh "$scratch/template/bootstrap.sh" "$EXAMPLE" --name Mine --into mine
    expect_status 0 mine/jam test
    expect_lacks "$out$err" warning:
    expect_contains "$out" "100% tests passed"
}

run_tests "$*"
