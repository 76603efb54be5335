#!/bin/bash
# Renders a sequence as a Slurm job array, a block of frames to each task:
#
#   sbatch --array=0-15 render.sbatch GRAPH OUT FIRST-LAST [OPTION...]
#
# The options go to `sheen render`. After a failure, submit the same line again: finished frames are
# left as they are.
#SBATCH --job-name=sheen
#SBATCH --output=sheen-%A-%a.log
#SBATCH --requeue
set -euo pipefail

refuse() {
    echo "render.sbatch: $1" >&2
    exit 2
}

[[ ${3-} =~ ^([0-9]{1,9})-([0-9]{1,9})$ ]] || refuse "expected GRAPH OUT FIRST-LAST [OPTION...]"
first=$((10#${BASH_REMATCH[1]}))
count=$((10#${BASH_REMATCH[2]} - first + 1))
((count > 0)) || refuse "the frames must rise, unlike $3"

# With a gap in the array, some blocks would have no task.
tasks=${SLURM_ARRAY_TASK_COUNT-0}
((tasks > 0 && SLURM_ARRAY_TASK_MAX == tasks - 1)) || refuse "submit it with --array=0-N"

start=$((first + count * SLURM_ARRAY_TASK_ID / tasks))
end=$((first + count * (SLURM_ARRAY_TASK_ID + 1) / tasks - 1))
((start <= end)) || exit 0
exec sheen render --frames "$start-$end" --skip-existing -o "$2" "${@:4}" -- "$1"
