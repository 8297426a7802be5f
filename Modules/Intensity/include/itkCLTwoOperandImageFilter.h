#ifndef itkCLTwoOperandImageFilter_h
#define itkCLTwoOperandImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkSimpleDataObjectDecorator.h"

namespace itk
{
/** \class CLTwoOperandImageFilter
 * \brief The base of the device filters for a BinaryGeneratorImageFilter, either of whose inputs may be a constant.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLTwoOperandImageFilter : public CLPointwiseImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLTwoOperandImageFilter);

protected:
  CLTwoOperandImageFilter() = default;
  ~CLTwoOperandImageFilter() override = default;

  itkcl::DeviceStage::Images
  Prepare() override
  {
    if (const auto * const first = this->template FindImage<typename TFilter::Input1ImageType>(0))
    {
      return this->PrepareFor(*first);
    }
    if (const auto * const second = this->template FindImage<typename TFilter::Input2ImageType>(1))
    {
      return this->PrepareFor(*second);
    }
    throw itkcl::Unsupported("at most one of the inputs can be a constant");
  }

  itkcl::HostOperand
  GetOperand1() const
  {
    const auto * const image = this->template FindImage<typename TFilter::Input1ImageType>(0);
    return image != nullptr ? itkcl::ComponentViewOf(*image) : itkcl::OperandOf(this->GetConstant1());
  }

  itkcl::HostOperand
  GetOperand2() const
  {
    const auto * const image = this->template FindImage<typename TFilter::Input2ImageType>(1);
    return image != nullptr ? itkcl::ViewBeside(*image, *this->GetOutput()) : itkcl::OperandOf(this->GetConstant2());
  }

private:
  template <typename TImage>
  const TImage *
  FindImage(unsigned int index) const
  {
    return dynamic_cast<const TImage *>(this->ProcessObject::GetInput(index));
  }
};
} // namespace itk

#endif
