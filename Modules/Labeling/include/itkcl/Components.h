#ifndef itkcl_Components_h
#define itkcl_Components_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** Some pixels of an image, chosen by value. The bounds have the image's type, and a NaN is within none. */
struct PixelSet
{
  DeviceImage image;
  Scalar      lower;
  Scalar      upper;
  bool        isComplement{}; ///< Whether it is the pixels that are not within the bounds.
  DeviceArray mask{};         ///< If there is one, the pixels where it is zero are left out.

  /** The pixels that have this value. */
  static PixelSet
  EqualTo(const DeviceImage & image, const Scalar & value)
  {
    return { image, value, value };
  }

  /** The pixels that do not, which a NaN is among. */
  static PixelSet
  OtherThan(const DeviceImage & image, const Scalar & value)
  {
    return { image, value, value, true };
  }
};

/** The connected components of a set of pixels, found by union-find on its runs along x. The number of launches does
 * not depend on their shapes, and the result is the same on every device.
 *
 * Holds half a byte for each pixel and up to 12 bytes for each run. Every image passed has the set's region.
 */
class Components
{
public:
  /** Throws Unsupported if the image is so large that it could have 2^32 runs. */
  Components(Queue & queue, const PixelSet & members, bool fullyConnected);

  /** Marks those that reach the image's first or last pixel along one of its `dimension` axes. */
  void
  MarkAtBorder(unsigned int dimension);

  /** Marks those that hold one of these indices, which may lie outside the image. */
  void
  MarkAt(const std::vector<Extent> & seeds);

  /** Marks those that share a pixel with `marker`. */
  void
  MarkOverlapping(const PixelSet & marker);

  /** Numbers the unmarked ones from zero in the order of their first pixels, stepping over `background`, which all
   * other pixels get. Returns how many there are; if the output's type cannot hold that, its labels wrap. */
  std::uint64_t
  DrawLabels(const DeviceImage & output, const Scalar & background);

  /** The marked ones get `value`, and all other pixels zero. */
  void
  DrawMarked(const DeviceImage & output, const Scalar & value);

  /** The unmarked ones get `value`, and all other pixels are those of the set's image. */
  void
  ReplaceUnmarked(const DeviceImage & output, const Scalar & value);

private:
  /** `formula` is a macro of PaintComponents.cl. See NumberNodes in JoinRuns.cl for the last two. */
  void
  Draw(const char *        formula,
       const DeviceImage & output,
       const Scalar &      value,
       const Buffer &      rootsUpTo = {},
       const Buffer &      componentCount = {});

  Queue &     m_Queue;
  DeviceImage m_Image;
  Program     m_Program;
  Grid        m_StretchGrid{};
  Buffer      m_Words;
  Buffer      m_RunCount;
  DeviceArray m_Parents;
};
} // namespace itkcl

#endif
