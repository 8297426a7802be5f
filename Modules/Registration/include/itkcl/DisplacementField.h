#ifndef itkcl_DisplacementField_h
#define itkcl_DisplacementField_h

#include "itkcl/PhysicalSpace.h"
#include "itkcl/Queue.h"

#include <functional>

/** \file
 * Operations on displacement fields: images with a float or double component for each of two or three dimensions.
 * The fields of a call have one type and, unless it says otherwise, one region. An output is none of the inputs.
 */

namespace itkcl
{
/** An image, and where it lies. */
struct PlacedImage
{
  DeviceImage   image;
  PhysicalSpace space;
};

/** Is told what share of a long operation is queued, and may throw to stop it. */
using Progress = std::function<void(float)>;

/** An uninitialized image of the same layout. */
DeviceImage
AllocateLike(Queue & queue, const DeviceImage & model);

/** Adds vector to vector. */
void
AddFields(Queue & queue, const DeviceImage & first, const DeviceImage & second, const DeviceImage & output);

/** Follows `first` and then `second`, which is zero beyond its region. The three regions may differ. */
void
ComposeFields(Queue &             queue,
              const PlacedImage & first,
              const PlacedImage & second,
              const DeviceImage & output,
              const Region &      slab);

/** How a velocity is integrated: it is halved some number of times, and then composed with itself as often. */
struct ScalingAndSquaring
{
  unsigned int mostSquarings{};
  bool         isAutomatic{};     ///< Whether to take fewer, if those make the longest vector short enough.
  double       smallestSpacing{}; ///< The measure of that.
  bool         countsAsItk6{};    ///< Which takes one squaring fewer for no motion, or where the count comes out whole.
  bool         inverts{};
};

/** Integrates a velocity. If there is a `sequel`, the output follows that exponential and then that field, whose edge
 * repeats. */
void
ExponentiateField(Queue &                    queue,
                  const PlacedImage &        velocity,
                  const DeviceImage &        output,
                  const ScalingAndSquaring & method,
                  const Progress &           progress,
                  const DeviceImage &        sequel = {});

/** The lengths, in pixels, of a field composed with an estimate of its inverse. */
struct InversionErrors
{
  double largest;
  double mean;
};

/** The parameters of InvertField(). */
struct Inversion
{
  unsigned int    mostIterations{};
  InversionErrors tolerances{}; ///< Meeting either ends the iterations.
  Triple          spacing{};
  bool            pinsFaces{};
};

/** Improves `inverse` in place by fixed-point iteration, and returns its errors before the last correction. */
InversionErrors
InvertField(Queue &             queue,
            const PlacedImage & field,
            const PlacedImage & inverse,
            const Inversion &   inversion,
            const Progress &    progress);
} // namespace itkcl

#endif
