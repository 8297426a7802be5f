// The formulas for Paint.cl that draw components. Follows Runs.cl. A run's entry is its component's number, counted
// from 1, or zero if that is marked.

typedef Word Directory;
typedef uint Entry;

typedef struct
{
  OUTPUT value;
} Parameters;

INLINE OUTPUT
Paint(Element element, global const Word * restrict words, global const uint * restrict numbers, Parameters parameters)
{
  const Word word = words[element.index / 32];
  const uint bit = element.index % 32;
  const bool isMember = word.members >> bit & 1;
  const uint number = isMember ? numbers[RunAt(word, bit)] : 0;
#if defined(DRAWS_LABELS)
  // ITK counts from zero, and steps over the background's value.
  const OUTPUT label = number - 1;
  return number == 0 ? parameters.value : label + (parameters.value >= 0 && label >= parameters.value);
#elif defined(DRAWS_MARKED)
  return isMember && number == 0 ? parameters.value : 0;
#else
  return number != 0 ? parameters.value : element.value;
#endif
}
