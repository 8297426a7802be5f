// Draws components, in the way that a macro names. Follows Elements.cl and Runs.cl. A run's number is that of its
// component, counted from 1, or zero if that is marked.

INLINE OUTPUT
Paint(Element element, Word word, global const uint * restrict numbers, OUTPUT value)
{
  const uint bit = element.index % 32;
  const bool isMember = word.members >> bit & 1;
  const uint number = isMember ? numbers[RunAt(word, bit)] : 0;
#if defined(DRAWS_LABELS)
  // ITK counts from zero, and steps over the background's value.
  const OUTPUT label = number - 1;
  return number == 0 ? value : label + (value >= 0 && label >= value);
#elif defined(DRAWS_MARKED)
  return isMember && number == 0 ? value : 0;
#else
  return number != 0 ? value : element.value;
#endif
}

// A work-item takes PACKS_PER_ITEM packs, each of which lies within one word.
GROUP_KERNEL void
PaintComponents(global const INPUT * restrict input,
                global const Word * restrict words,
                global const uint * restrict numbers,
                OUTPUT value,
                ulong  count,
                global OUTPUT * restrict output)
{
  const ulong firstPack = get_group_id(0) * (ulong)(GROUP_SIZE * PACKS_PER_ITEM);
  if ((firstPack + GROUP_SIZE * PACKS_PER_ITEM) * PACK_SIZE > count)
  {
    for (ulong index = firstPack * PACK_SIZE + get_local_id(0); index < count; index += GROUP_SIZE)
    {
      output[index] = Paint(LoadElement(input, 0, index), words[index / 32], numbers, value);
    }
    return;
  }

  UNROLL for (int i = 0; i < PACKS_PER_ITEM; ++i)
  {
    const ulong packIndex = firstPack + i * GROUP_SIZE + get_local_id(0);
    const Pack  pack = LoadPack(input, 0, packIndex);
    const Word  word = words[packIndex / (32 / PACK_SIZE)];
    PACK_OF(OUTPUT) results;
    UNROLL for (int item = 0; item < PACK_SIZE; ++item)
    {
      results.items[item] = Paint(ElementOf(&pack, packIndex, item), word, numbers, value);
    }
    ((global JOIN(OUTPUT, PACK_SIZE) *)output)[packIndex] = results.vector;
  }
}
