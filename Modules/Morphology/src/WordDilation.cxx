#include "WordDilation.h"

#include "itkcl/Stencil.h"
#include "itkcl/kernels/Stencil.h"
#include "itkcl/kernels/WordDilation.h"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace itkcl
{
namespace
{
using Runs = std::vector<StructuringElement::Run>;

/** What a pass over an image costs, in terms: the pairs of words that a work-item reads, mostly from the cache. */
constexpr std::int64_t TermsPerPass = 9;

/** The results of a work-item along a short line, and the length at which van Herk's method becomes faster. */
constexpr std::int64_t ShortBlock = 4;
constexpr std::int64_t LongLine = 115;

constexpr std::int64_t CacheLineBytes = 128;

/** The twin of Frame in WordDilation.cl. */
struct Frame
{
  Frame(const Region & image, const Region & region)
    : size(ToInt4(image.size))
    , start(ToInt4(
        { region.index[0] - image.index[0], region.index[1] - image.index[1], region.index[2] - image.index[2] }))
  {}

  cl_int4 size;
  cl_int4 start;
};

/** What JoinTerms() in WordDilation.cl reads. It is one table, since writing one takes as long as a small launch. */
struct Terms
{
  cl_int              count;
  std::vector<cl_int> table; ///< Their distances, and then the members of each TermGroup.
};

/** Long runs are cheaper to cover with spans: words that are already dilated by a run of one length.
 * Returns the best such length, or zero if no length repays the pass that makes the spans. */
std::int64_t
ChooseSpan(const Runs & runs, std::int64_t wordPixels)
{
  const auto termsWith = [&](std::int64_t span) {
    double terms = span == 0 ? 0 : TermsPerPass + span / wordPixels;
    for (const auto & run : runs)
    {
      terms += span != 0 && run.length >= span ? DivideRoundingUp(run.length, span)
                                               : 1 + static_cast<double>(run.length - 1) / wordPixels;
    }
    return terms;
  };
  const std::int64_t longest =
    std::max_element(runs.begin(), runs.end(), [](auto & a, auto & b) { return a.length < b.length; })->length;
  std::pair<double, std::int64_t> best{ termsWith(0), 0 };
  for (std::int64_t span = wordPixels; span <= longest; span += DivideRoundingUp(span, 8))
  {
    best = std::min(best, { termsWith(span), span });
  }
  return best.second;
}

/** The terms that dilate `region` by `runs`, from words that are laid out as `source`. */
Terms
MakeTerms(const Runs & runs, std::int64_t span, const Region & source, const Region & region, std::int64_t wordPixels)
{
  std::map<std::pair<bool, std::int64_t>, cl_uint> shiftsOfTerm;
  for (const auto & run : runs)
  {
    Region first{ region.index, { 1, 1, 1 } };
    std::transform(run.first.begin(), run.first.end(), region.index.begin(), first.index.begin(), std::plus<>());
    const bool readsSpans = span != 0 && run.length >= span;
    const auto add = [&](std::int64_t pixel, std::int64_t count) {
      shiftsOfTerm[{ readsSpans, pixel / wordPixels }] |= ((std::uint64_t{ 1 } << count) - 1) << (pixel % wordPixels);
      return count;
    };
    auto               pixel = static_cast<std::int64_t>(source.BeginOf(first));
    const std::int64_t end = pixel + run.length;
    while (pixel < end)
    {
      if (readsSpans)
      {
        add(std::min(pixel, end - span), 1);
        pixel += span;
      }
      else
      {
        pixel += add(pixel, std::min(end - pixel, wordPixels - pixel % wordPixels));
      }
    }
  }

  std::map<std::pair<bool, cl_uint>, std::vector<cl_int>> groups;
  for (const auto & [term, shifts] : shiftsOfTerm)
  {
    if (term.second > std::numeric_limits<cl_int>::max())
    {
      throw Unsupported("the structuring element spans more than 2^31 words of the image");
    }
    groups[{ term.first, shifts }].push_back(static_cast<cl_int>(term.second));
  }
  Terms  terms{ static_cast<cl_int>(shiftsOfTerm.size()), std::vector<cl_int>(shiftsOfTerm.size()) };
  cl_int end = 0;
  for (const auto & [group, distances] : groups)
  {
    std::copy(distances.begin(), distances.end(), terms.table.begin() + end);
    end += static_cast<cl_int>(distances.size());
    terms.table.insert(terms.table.end(), { static_cast<cl_int>(group.second), group.first, end });
  }
  return terms;
}

/** The passes of one dilation. Their images hold words, and have a region that includes the slack of each row. */
class WordPasses
{
public:
  WordPasses(Queue & queue, const WordFormat & format, ScalarType type)
    : m_Queue(queue)
    , m_Format(format)
    , m_GroupSize(queue.GetDevice().GroupSize())
  {
    m_Program.DefineType("INPUT", type).Define("WORD_PIXELS", format.pixels).Define("SHORT_BLOCK", ShortBlock);
    m_Program.Add(kernels::Stencil()).Add(format.definitions).Add(kernels::WordDilation());
  }

  DeviceImage
  Encode(const DeviceImage & input, const Region & region) const
  {
    DeviceImage   words = this->AllocateWords(region);
    const Stencil stencil = this->Tile(words, region, {});
    this->Launch("EncodeWords", stencil, input, Frame(input.region, region), words, stencil, m_Format.encoding);
    return words;
  }

  /** Along y or z, where the words need not hold what lies beyond the input. */
  DeviceImage
  DilateByLine(const DeviceImage & words, const Region & region, unsigned int axis, std::int64_t radius) const
  {
    const std::int64_t length = 2 * radius + 1;
    const bool         isLong = length >= LongLine;
    Extent             step{};
    step[axis] = 1;
    Region blocks = region;
    blocks.size[axis] = DivideRoundingUp(region.size[axis], isLong ? length : ShortBlock);

    DeviceImage   result = this->AllocateWords(region);
    const Stencil stencil = this->Tile(result, blocks, isLong ? Extent{} : step);
    this->Launch(isLong ? "DilateWordsByLongLine" : "DilateWordsByShortLine",
                 stencil,
                 words,
                 Frame(words.region, region),
                 result,
                 stencil,
                 ToInt4(step),
                 static_cast<cl_int>(length),
                 m_Format.encoding);
    return result;
  }

  /** `words` holds the region padded by the radius. */
  void
  DilateAndDecode(const DeviceImage & words,
                  const Runs &        runs,
                  const Extent &      radius,
                  const DeviceImage & original,
                  const DeviceImage & output,
                  const Region &      region) const
  {
    const std::int64_t span = ChooseSpan(runs, m_Format.pixels);
    DeviceImage        spans;
    if (span != 0)
    {
      Region starts = region.Padded(radius);
      spans = this->AllocateWords(starts);
      starts.size[0] -= span - 1;
      this->LaunchTerms("DilateWordsByTerms", words, {}, 0, { { {}, span } }, {}, spans, starts);
    }
    const Frame frame(original.region, region);
    this->LaunchTerms(
      "DilateWordsAndDecode", words, spans, span, runs, radius, output, region, original, frame, m_Format.encoding);
  }

private:
  /** A term reads one word past its own, so each row has one to spare. Long rows start on a cache line. */
  DeviceImage
  AllocateWords(Region region) const
  {
    const std::int64_t lineWords = CacheLineBytes / m_Format.bytes;
    std::int64_t       rowWords = DivideRoundingUp(region.size[0], m_Format.pixels) + 1;
    rowWords = rowWords > 4 * lineWords ? RoundUp(rowWords, lineWords) : rowWords;
    region.size[0] = rowWords * m_Format.pixels;
    return { AllocateArray(m_Queue, ScalarType::UInt8, region.Count() / m_Format.pixels * m_Format.bytes), region };
  }

  /** A tile is a cache line wide, and then grows where its work-items share the most of what they read. */
  Stencil
  Tile(const DeviceImage & output, const Region & region, const Extent & radius) const
  {
    Extent     tile{ 1, 1, 1 };
    const auto merit = [&](unsigned int axis) {
      const std::int64_t length = axis == 0 ? DivideRoundingUp(region.size[0], m_Format.pixels) : region.size[axis];
      const bool         wastesLittle = 4 * RoundUp(length, 2 * tile[axis]) <= 5 * length;
      const bool         isNarrow = axis == 0 && tile[0] * m_Format.bytes < CacheLineBytes;
      const double       sharing = axis == 0 ? 0 : static_cast<double>(radius[axis]) / tile[axis];
      return std::tuple(tile[axis] < length, isNarrow && (wastesLittle || tile[0] < 8), wastesLittle, sharing);
    };
    while (Product(tile) < static_cast<std::int64_t>(m_GroupSize))
    {
      tile[std::max({ 0U, 1U, 2U }, [&](auto a, auto b) { return merit(a) < merit(b); })] *= 2;
    }
    tile[0] *= m_Format.pixels;
    return { output, output, region, tile };
  }

  template <typename... TArguments>
  void
  LaunchTerms(const char *        kernel,
              const DeviceImage & words,
              const DeviceImage & spans,
              std::int64_t        span,
              const Runs &        runs,
              const Extent &      radius,
              const DeviceImage & output,
              const Region &      region,
              const TArguments &... further) const
  {
    const Terms   terms = MakeTerms(runs, span, words.region, region, m_Format.pixels);
    const Stencil stencil = this->Tile(output, region, radius);
    this->Launch(kernel,
                 stencil,
                 words,
                 spans,
                 ToInt4(words.region.size),
                 m_Queue.Write(terms.table),
                 terms.count,
                 output,
                 stencil,
                 further...);
  }

  template <typename... TArguments>
  void
  Launch(const char * kernel, const Stencil & stencil, const TArguments &... arguments) const
  {
    m_Queue.Launch(m_Program, kernel, stencil.GetGrid(m_GroupSize), arguments...);
  }

  Queue &            m_Queue;
  const WordFormat & m_Format;
  std::size_t        m_GroupSize;
  Program            m_Program;
};
} // namespace

void
DilateWords(Queue &                    queue,
            const WordFormat &         format,
            const DeviceImage &        input,
            const DeviceImage &        original,
            const DeviceImage &        output,
            const Region &             region,
            const StructuringElement & element)
{
  if (input.type != output.type || original.type != output.type)
  {
    throw Error("erosion and dilation need images of one type");
  }
  const WordPasses passes(queue, format, input.type);
  Extent           radius = element.GetRadius();
  if (!element.IsBox() || element.GetRuns().size() <= TermsPerPass)
  {
    const DeviceImage words = passes.Encode(input, region.Padded(radius));
    passes.DilateAndDecode(words, element.GetRuns(), radius, original, output, region);
    return;
  }

  // A box is a line along each axis in turn. Only x needs padding, so the images hardly grow with the radius.
  const auto neededRegion = [&] {
    Region       needed = region.Padded(radius);
    const Region inside = needed.Cropped(input.region);
    for (const unsigned int axis : { 1, 2 })
    {
      if (radius[axis] != 0)
      {
        needed.index[axis] = inside.index[axis];
        needed.size[axis] = inside.size[axis];
      }
    }
    return needed;
  };
  DeviceImage words = passes.Encode(input, neededRegion());
  for (const unsigned int axis : { 2, 1 })
  {
    if (const std::int64_t lineRadius = std::exchange(radius[axis], 0); lineRadius != 0)
    {
      words = passes.DilateByLine(words, neededRegion(), axis, lineRadius);
    }
  }
  passes.DilateAndDecode(words, StructuringElement(radius).GetRuns(), radius, original, output, region);
}
} // namespace itkcl
