// Runs a serial recurrence in parallel, by multiple shooting. Each work-item runs it on a stretch of its own, from a
// guess of the state there, and a scan of the stretches' effects gives the next round better guesses. Round 0 only
// counts and sums, which lets round 1 start from the exact running means. Follows StretchEffect.cl and GroupScan.cl.

// A float stops counting here, and so does ITK.
#define LARGEST_COUNT 0x1p24

typedef struct
{
  float count;
  float mean;
  float squares;
  float twin; // The mean from a slightly larger start. Rounding makes any formula for the slope a poor one.
  int   seen;
} State;

INLINE State
Advance(State state, float value)
{
  const float share = native_recip(state.count + 1);
  const float deviation = value - state.mean;
  const State next = { state.count + 1,
                       fma(deviation, share, state.mean),
                       fma(deviation * deviation, 1 - share, state.squares),
                       fma(value - state.twin, share, state.twin),
                       state.seen + 1 };
  return isnan(value) ? state : next;
}

// `begin` is a multiple of 16, so that each load takes whole sectors of memory. The next is on its way meanwhile.
INLINE State
AdvanceThrough(State state, global const float * restrict values, ulong begin, ulong end)
{
  global const float16 * const packs = (global const float16 *)values;
  float16                      next = begin + 16 <= end ? packs[begin / 16] : (float16)0;
  for (; begin + 16 <= end; begin += 16)
  {
    const union
    {
      float16 vector;
      float   items[16];
    } pack = { next };
    if (begin + 32 <= end)
    {
      next = packs[begin / 16 + 1];
    }
    UNROLL for (int i = 0; i < 16; ++i)
    {
      state = Advance(state, pack.items[i]);
    }
  }
  for (; begin < end; ++begin)
  {
    state = Advance(state, values[begin]);
  }
  return state;
}

// For at most GROUP_SIZE groups. `inGroup` has the effect of the stretches before each in its group, and `ofGroups`
// that of each whole group; both are from the round before.
GROUP_KERNEL void
ShootStretches(global const float * restrict values,
               ulong count,
               ulong stretchLength,
               int   round,
               global Accumulator * restrict inGroup,
               global const Accumulator * restrict ofGroups,
               global Accumulator * restrict nextOfGroups)
{
  local Accumulator scratch[GROUP_SCAN_SCRATCH];
  Accumulator       before;
  GroupScan(round > 0 && get_local_id(0) < get_group_id(0) ? ofGroups[get_local_id(0)] : Identity(), scratch, &before);
  before = Combine(before, round > 0 ? inGroup[get_global_id(0)] : Identity());

  const float guess = round == 1 ? before.offset / fmax(before.count, 1) : before.offset;
  const State start = { fmin(before.count, LARGEST_COUNT), guess, before.squares, guess * (1 + 0x1p-21f), 0 };
  const ulong begin = get_global_id(0) * stretchLength;
  const State end = AdvanceThrough(start, values, begin, min(begin + stretchLength, count));

  const double      slope = fmin(fmax((end.twin - end.mean) / (start.twin - start.mean), 0.0f), 1.0f);
  const Accumulator effect = { end.seen,
                               round == 0 ? 1 : slope,
                               round == 0 ? (double)end.mean * end.seen : end.mean - slope * start.mean,
                               round == 0 ? 0 : (double)end.squares - start.squares };
  Accumulator       total;
  inGroup[get_global_id(0)] = GroupScan(effect, scratch, &total);
  if (get_local_id(0) == 0)
  {
    nextOfGroups[get_group_id(0)] = total;
  }
}

// For one group.
GROUP_KERNEL void
FinishVariation(global const Accumulator * restrict ofGroups, uint groups, global float * restrict variation)
{
  local Accumulator scratch[GROUP_SCAN_SCRATCH];
  Accumulator       all;
  GroupScan(get_local_id(0) < groups ? ofGroups[get_local_id(0)] : Identity(), scratch, &all);
  if (get_local_id(0) == 0)
  {
    *variation = sqrt(all.squares / (fmin(all.count, LARGEST_COUNT) - 1)) / all.offset;
  }
}
