#ifndef itkcl_Demons_h
#define itkcl_Demons_h

#include "itkcl/DisplacementField.h"
#include "itkcl/VectorConvolution.h"

#include <optional>

namespace itkcl
{
/** The images to register. The field has the fixed image's region. */
struct DemonsImages
{
  PlacedImage   fixed;
  PlacedImage   moving;
  PhysicalSpace fieldSpace;
  Triple        fixedSpacing;
  Triple        movingSpacing;
  Columns       fixedDirection;
  Columns       movingInverseDirection;
};

/** What an iteration does with the force. */
enum class DemonsMethod : std::uint8_t
{
  Classic,      ///< Smooths the field, and then adds Thirion's force.
  Additive,     ///< Adds the force of efficient second-order minimization (ESM), and then smooths.
  Diffeomorphic ///< Composes with that force, or with its exponential, and then smooths.
};

/** Whose gradient gives the force its direction, in the order of ITK's. The classic method has the second and last. */
enum class DemonsGradient : std::uint8_t
{
  Symmetric,
  Fixed,
  WarpedMoving,
  MappedMoving
};

/** The parameters of an iteration. A smoothing has a window for each axis, or none. */
struct DemonsSettings
{
  DemonsMethod                method{};
  DemonsGradient              gradient{};
  double                      smallestDifference{}; ///< Of intensities, for there to be a force.
  double                      longestStep{};        ///< In pixels, for ESM; no limit unless it is positive.
  bool                        sumsAsItk6{};         ///< For the RMS change of ESM; see SquaredLength.cl.
  ScalingAndSquaring          exponential;          ///< Without squarings, it is of first order.
  std::vector<WeightedWindow> fieldSmoothing;
  std::vector<WeightedWindow> updateSmoothing;
};

/** Means over the pixels that the field maps into the moving image. */
struct DemonsMeasures
{
  double meanSquaredDifference;
  double rmsChange;
};

/** Takes the field from `current` to `next`, and waits. There are no measures if no pixel maps into the moving image.
 */
std::optional<DemonsMeasures>
IterateDemons(Queue &                queue,
              const DemonsImages &   images,
              const DemonsSettings & settings,
              const DeviceImage &    current,
              const DeviceImage &    next);
} // namespace itkcl

#endif
