#ifndef itkCLArithmeticImageFilter_h
#define itkCLArithmeticImageFilter_h

#include "itkCLFunctorGuard.h"
#include "itkCLTwoOperandImageFilter.h"

namespace itk
{
/** \class CLArithmeticImageFilter
 * \brief Runs TFilter, an operation of ITK's on two operands, on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::Formula VFormula>
class ITK_TEMPLATE_EXPORT CLArithmeticImageFilter : public CLFunctorGuard<CLTwoOperandImageFilter<TFilter>>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLArithmeticImageFilter);

protected:
  CLArithmeticImageFilter() = default;
  ~CLArithmeticImageFilter() override = default;

  /** ITK's vectors multiply to their dot product, compare as wholes, and convert a factor to their own type. So only
   * sums, differences and scalings within one type go component by component. */
  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    using First = typename TFilter::Input1ImageType;
    using Second = typename TFilter::Input2ImageType;
    using Element = itkcl::ElementOf<typename TFilter::OutputImageType>;
    constexpr bool hasOneType =
      std::is_same_v<itkcl::ElementOf<First>, Element> && std::is_same_v<itkcl::ElementOf<Second>, Element>;
    constexpr bool adds = VFormula == itkcl::Formula::Add || VFormula == itkcl::Formula::Subtract;
    constexpr bool scales =
      (VFormula == itkcl::Formula::Multiply && (itkcl::IsScalarImage<First> || itkcl::IsScalarImage<Second>)) ||
      (VFormula == itkcl::Formula::Divide && itkcl::IsScalarImage<Second>);
    return { hasOneType && (adds || scales), true };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::GeneratePointwise(run, VFormula, { this->GetOperand1(), this->GetOperand2() });
  }
};
} // namespace itk

#endif
