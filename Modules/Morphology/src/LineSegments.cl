// Lets a group cut its lines into segments, with a work-item for each. Neighbouring work-items have neighbouring lines.
// Every work-item must call these functions, which are barriers for global memory too.

typedef struct
{
  int         linesPerGroup;
  local int * values; // One for each work-item.
} Team;

INLINE void
Publish(Team team, int value)
{
  barrier(CLK_LOCAL_MEM_FENCE);
  team.values[get_local_id(0)] = value;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

// Of the values of this line's earlier segments, and -1.
INLINE int
MaximumOfEarlier(Team team, int value)
{
  Publish(team, value);
  int maximum = -1;
  for (int item = (int)get_local_id(0) - team.linesPerGroup; item >= 0; item -= team.linesPerGroup)
  {
    maximum = max(maximum, team.values[item]);
  }
  return maximum;
}

// Of the values of this line's later segments, and INT_MAX.
INLINE int
MinimumOfLater(Team team, int value)
{
  Publish(team, value);
  int minimum = INT_MAX;
  for (int item = (int)get_local_id(0) + team.linesPerGroup; item < (int)get_local_size(0); item += team.linesPerGroup)
  {
    minimum = min(minimum, team.values[item]);
  }
  return minimum;
}

INLINE bool
IsTrueOfAny(Team team, bool condition)
{
  Publish(team, false);
  if (condition)
  {
    atomic_or(team.values, true);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return team.values[0];
}
