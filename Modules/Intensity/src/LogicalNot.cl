INLINE OUTPUT
Apply(INPUT value, OUTPUT foreground, OUTPUT background)
{
  return value == 0 ? foreground : background;
}
