#ifndef itkCLPointwiseImageFilter_h
#define itkCLPointwiseImageFilter_h

#include "itkCLImageFilter.h"
#include "itkcl/PixelOperands.h"

namespace itk
{
/** \class CLPointwiseImageFilter
 * \brief The base of the device filters that compute each pixel of the output by a formula, in up to four dimensions.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLPointwiseImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLPointwiseImageFilter);

protected:
  CLPointwiseImageFilter() = default;
  ~CLPointwiseImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const override
  {
    return { false, true };
  }

  /** The device's time goes to memory. */
  itkcl::Cost
  EstimateCost() const override
  {
    constexpr std::size_t bytes =
      std::max(sizeof(typename TFilter::InputImagePixelType), sizeof(typename TFilter::OutputImagePixelType));
    return { 3, 3 + 4.0 * bytes };
  }

  /** The formula's operands are the input, and then `constants`. */
  template <typename... TConstants>
  static void
  Generate(itkcl::DeviceRun & run, itkcl::Formula formula, const TConstants &... constants)
  {
    itkcl::GeneratePointwise(run, formula, { run.GetInput(), itkcl::OperandOf(constants)... });
  }

  /** For a filter that runs in place and changes no pixel. Only pixels that may be on the device have to be passed on.
   */
  void
  KeepPixels(itkcl::DeviceRun & run) const
  {
    if (dynamic_cast<const itkcl::DeviceStage *>(this->GetInput()->GetSource().GetPointer()) != nullptr)
    {
      Generate(run, itkcl::Formula::Cast);
    }
  }

  /** Then ITK's code does nothing. */
  static constexpr itkcl::Cost CostOfKeepingPixels{ 0, 1 };
};
} // namespace itk

#endif
