#ifndef Examples_Preview_h
#define Examples_Preview_h

#include "Input.h"

#include <functional>

/** Black up to 0 and for a NaN, and white from 1. */
unsigned char
GreyOf(double share);

/** The label of the pixel at a place in the scan's buffer. */
using LabelSource = std::function<std::uint32_t(std::size_t)>;

/** Writes a PNG of the scan's middle slice, beside the same with a colour for each label but zero.
 *
 * Call it before writing NIfTI to the same folder. If that cannot be written, this throws a clear error, where the
 * NIfTI writer prints lines of its own. */
void
WritePreview(const Scan & scan, const LabelSource & labelAt, const std::string & path);

using ImagePair = std::array<const Volume<float> *, 2>;

/** Writes a PNG with a row for each pair: the middle slices of both, and then one in magenta over the other in green,
 * which is grey where they agree. All have one size, and are black at 0. */
void
WriteComparison(const std::vector<ImagePair> & pairs, float white, const std::string & path);

#endif
