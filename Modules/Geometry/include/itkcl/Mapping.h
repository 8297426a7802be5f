#ifndef itkcl_Mapping_h
#define itkcl_Mapping_h

#include "itkcl/PhysicalSpace.h"

#include <limits>

namespace itkcl
{
/** Multiplies a point by the matrix, then adds the offset. Mapping.cl has its twin. */
struct Affine
{
  Columns matrix{ IdentityColumns };
  Triple  offset{};
};

/** Adds to a point a vector that it takes from an image. */
struct Deformation
{
  /** Mapping.cl knows these by number. */
  enum class Kind : std::uint8_t
  {
    None,
    Spline,       ///< The vectors are the coefficients of a B-spline.
    Field,        ///< They are interpolated linearly, and are zero beyond the image.
    ClampedField, ///< Likewise, but the image's edge repeats.
    AlignedField  ///< Each output pixel has its own, at the same index.
  };

  Kind          kind{ Kind::None };
  HostImage     vectors{};
  PhysicalSpace space{};

  unsigned int splineOrder{};
  bool         splineIncludesEnd{}; ///< Whether a point at the far end of the spline's domain is moved.

  /** No component of a displacement is larger. */
  Triple bound{ Unbounded, Unbounded, Unbounded };

  /** Owns the vectors, if they were made for this. */
  std::shared_ptr<void> storage{};

  /** Finds `bound`, which takes a pass over the vectors. */
  void
  Measure();

  static constexpr double Unbounded = std::numeric_limits<double>::infinity();
};

/** Takes an index of an output image to a continuous index of an input image. Its steps are never merged, since each
 * rounds as ITK's does. */
struct Mapping
{
  /** What one kernel applies: the deformation comes after the first `affinesBefore`. */
  struct Stage
  {
    std::vector<Affine> affines;
    std::size_t         affinesBefore{};
    Deformation         deformation;
  };

  unsigned int       dimension{};
  ScalarType         precision{ ScalarType::Float64 }; ///< Of points and continuous indices.
  PhysicalSpace      outputSpace;
  std::vector<Stage> stages{ 1 };
  PhysicalSpace      inputSpace;

  /** If not empty, there is no deformation, and only the ends of this region's rows are mapped. The rest lie evenly
   * between them, as in ITK's resampling with a linear transform. */
  Region scannedRegion;

  /** Adds a step after all the others. */
  void
  Append(const Affine & affine);

  /** Likewise. It begins a new stage if the last has a deformation already. */
  void
  Append(const Deformation & deformation);

  /** A box around the vectors that the deformation of a stage reads for `part` of the output. */
  Region
  FootprintInVectors(std::size_t stage, const Region & part) const;

  /** A box around the pixels of `input` within `reach` of where `part` of the output lies, or nearest to that. */
  Region
  FootprintInInput(const Region & input, const Region & part, const Extent & reach) const;
};
} // namespace itkcl

#endif
