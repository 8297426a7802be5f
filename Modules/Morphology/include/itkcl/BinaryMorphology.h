#ifndef itkcl_BinaryMorphology_h
#define itkcl_BinaryMorphology_h

#include "itkcl/Cost.h"
#include "itkcl/DeviceRun.h"
#include "itkcl/StructuringElement.h"

namespace itkcl
{
/** Both values have the input's type. */
struct BinaryValues
{
  Scalar foreground;
  Scalar background; ///< What a pixel becomes when it stops being foreground.
};

/** Computes `region` of `output` as ITK's BinaryDilateImageFilter does. Pixels that are not foreground before or after
 * keep their value. */
void
BinaryDilate(Queue &                    queue,
             const DeviceImage &        input,
             const DeviceImage &        output,
             const Region &             region,
             const StructuringElement & element,
             const BinaryValues &       values,
             bool                       boundaryToForeground = false);

/** The same for BinaryErodeImageFilter. */
void
BinaryErode(Queue &                    queue,
            const DeviceImage &        input,
            const DeviceImage &        output,
            const Region &             region,
            const StructuringElement & element,
            const BinaryValues &       values,
            bool                       boundaryToForeground = true);

/** Those that apply their element twice come last. */
enum class BinaryOperation : std::uint8_t
{
  Dilate,
  Erode,
  Opening,
  Closing
};

/** The parameters of one of ITK's binary filters. */
struct BinarySettings
{
  BinaryOperation operation;
  BinaryValues    values;                 ///< Closing ignores the background.
  bool            boundaryToForeground{}; ///< For Dilate and Erode.
  bool            safeBorder{};           ///< For Closing.
};

/** Generates the output of `run` as ITK's filter does. Throws Unsupported if the output's type does not hold every
 * value, because ITK then tells the foreground in two ways that disagree. */
void
GenerateBinaryMorphology(DeviceRun &                run,
                         ScalarType                 outputType,
                         const StructuringElement & element,
                         const BinarySettings &     settings);

/** For the choice that a substitute makes. */
Cost
CostOfBinaryMorphology(BinaryOperation operation, const Extent & radius);
} // namespace itkcl

#endif
