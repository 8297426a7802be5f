#ifndef itkcl_GrayscaleMorphology_h
#define itkcl_GrayscaleMorphology_h

#include "itkcl/Cost.h"
#include "itkcl/DeviceRun.h"
#include "itkcl/StructuringElement.h"

#include <optional>

namespace itkcl
{
/** Computes `region` of `output` as the largest input pixel at the element's offsets. Pixels beyond the input count as
 * `boundary`, by default the lowest finite value. */
void
GrayscaleDilate(Queue &                       queue,
                const DeviceImage &           input,
                const DeviceImage &           output,
                const Region &                region,
                const StructuringElement &    element,
                const std::optional<Scalar> & boundary = {});

/** The same with the smallest pixel, and by default the highest finite value. */
void
GrayscaleErode(Queue &                       queue,
               const DeviceImage &           input,
               const DeviceImage &           output,
               const Region &                region,
               const StructuringElement &    element,
               const std::optional<Scalar> & boundary = {});

/** In the order of ITK's AlgorithmEnum. The device has one algorithm, but follows these where their results differ: at
 * infinite pixels, in a window that misses the image, and in what an element means. */
enum class ItkAlgorithm : std::uint8_t
{
  Basic,
  Histogram,
  Anchor,
  VanHerkGilWerman
};

/** Those that end in a subtraction come last. */
enum class GrayscaleOperation : std::uint8_t
{
  Dilate,
  Erode,
  Opening,
  Closing,
  WhiteTopHat,
  BlackTopHat,
  Gradient
};

/** Whether it applies its element to the result of doing so, as a top-hat does too. */
constexpr bool
OpensOrCloses(GrayscaleOperation operation)
{
  return operation >= GrayscaleOperation::Opening && operation <= GrayscaleOperation::BlackTopHat;
}

/** The parameters of one of ITK's greyscale filters. */
struct GrayscaleSettings
{
  GrayscaleOperation    operation;
  ItkAlgorithm          algorithm;
  std::optional<Scalar> boundary{};   ///< For Dilate and Erode.
  bool                  safeBorder{}; ///< For Opening, Closing and the top-hats.
};

/** Generates the output of `run` as ITK's filter does. `image` is the input's largest possible region. */
void
GenerateGrayscaleMorphology(DeviceRun &                run,
                            const Region &             image,
                            const StructuringElement & element,
                            const GrayscaleSettings &  settings);

/** `isBox` says that ITK goes line by line. */
Cost
CostOfGrayscaleMorphology(GrayscaleOperation operation, const Extent & radius, bool isBox, ScalarType type);
} // namespace itkcl

#endif
