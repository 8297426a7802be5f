// Makes a new marker of a reconstruction: the mask where the first marker was left unchanged, and else `elsewhere`.

kernel void
PreserveUnchanged(global const PIXEL * restrict marker,
                  global const PIXEL * restrict mask,
                  PIXEL elsewhere,
                  ulong count,
                  global PIXEL * restrict reconstruction)
{
  const ulong index = get_global_id(0);
  if (index < count)
  {
    reconstruction[index] = reconstruction[index] == marker[index] ? mask[index] : elsewhere;
  }
}
