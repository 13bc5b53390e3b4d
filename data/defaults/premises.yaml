# What a created world's stories start from, if the model is too small to plot them or gives no ideas.
# {one} decides. `change` is what a yes does to {one}, and reads as a story's effect of that name.
- idea: "{other} has a risky plan to deal with the trouble that everyone is talking of, and needs {one}'s help."
  if_yes: "{one} backs the plan, and the two become close"
  if_no: "{one} refuses, and the plan is dropped"
  change: tie
  kind: friend
- idea: "{other} thinks that {one} is unhappy, and asks {one} to share a favourite pastime."
  if_yes: "{one} tries it, and takes it up for good"
  if_no: "{one} will not, and says why"
  change: habit
- idea: "{other} has too much work, and asks {one} to change jobs and come to help."
  if_yes: "{one} leaves the old job to work with {other}"
  if_no: "{one} stays in the old job"
  change: job
