// The formula of a vote among the pixels of a box, for BoxSum.cl. If it TALLIES, it fills holes: only the background is
// put to the vote, and the pixels that turn are counted.

typedef struct
{
  INPUT  foreground;
  INPUT  background;
  OUTPUT outputForeground;
  OUTPUT outputBackground;
  uint   votesNeeded;
} Parameters;

INLINE SUM
Term(INPUT value, Parameters parameters)
{
  return value == parameters.foreground;
}

INLINE OUTPUT
Finish(SUM votes, int termCount, INPUT centre, Parameters parameters)
{
  const bool isForeground = votes >= parameters.votesNeeded || (TALLIES && centre != parameters.background);
  return isForeground ? parameters.outputForeground : parameters.outputBackground;
}

INLINE bool
IsTallied(SUM votes, INPUT centre, Parameters parameters)
{
  return votes >= parameters.votesNeeded && centre == parameters.background;
}
