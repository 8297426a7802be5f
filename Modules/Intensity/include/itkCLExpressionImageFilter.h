#ifndef itkCLExpressionImageFilter_h
#define itkCLExpressionImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkImageToImageFilter.h"
#include "itkcl/Expression.h"

#include <map>

namespace itkcl
{
/** Stands where other device filters have ITK's class, whose name the log gives. */
template <typename TInputImage, typename TOutputImage>
class ExpressionBase : public itk::ImageToImageFilter<TInputImage, TOutputImage>
{
public:
  const char *
  GetNameOfClass() const override
  {
    return "ExpressionImageFilter";
  }
};
} // namespace itkcl

namespace itk
{
/** \class CLExpressionImageFilter
 * \brief Computes each pixel by an expression in OpenCL C, over images and constants, in one kernel.
 *
 * \code
 * filter->SetInput(scan);
 * filter->SetImage("dark", darkField);
 * filter->SetConstant("gain", 1.5f);
 * filter->SetExpression("fmax(gain * (input - dark), 0.0f)");
 * \endcode
 *
 * The primary input is called `input`. Each name has the type of its pixels or its value, so C's rules of promotion
 * hold. The result is converted as by static_cast. Pixels with components are computed one component at a time, in
 * which a scalar image gives each the same value. A new expression, name or type compiles a kernel; a new value does
 * not.
 *
 * ITK has no such filter, so there is no code to fall back on. Where the device cannot run it, or the mode is off,
 * Update() throws an ExceptionObject with the reason. For a bad expression, that is the compiler's message.
 *
 * The expression is code, and is compiled as it is: take none from a source that you do not trust.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLExpressionImageFilter
  : public CLPointwiseImageFilter<itkcl::ExpressionBase<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<itkcl::ExpressionBase<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLExpressionImageFilter);

  itkSetMacro(Expression, std::string);
  itkGetConstReferenceMacro(Expression, std::string);

  /** Adds or replaces a further input, of any pixel type. A name is a letter, then letters, digits and underscores. */
  template <typename TImage>
  void
  SetImage(const std::string & name, const TImage * image)
  {
    static_assert(TImage::ImageDimension == TInputImage::ImageDimension, "The images must have one dimension.");
    this->CheckName(name, m_Constants.count(name) != 0);
    m_Images[name] = [](const DataObject & object, const TInputImage & primary) {
      return itkcl::ViewBeside(static_cast<const TImage &>(object), primary);
    };
    this->AddRequiredInputName(KeyOf(name));
    this->ProcessObject::SetInput(KeyOf(name), const_cast<TImage *>(image));
  }

  template <typename TImage>
  void
  SetImage(const std::string & name, const SmartPointer<TImage> & image)
  {
    this->SetImage(name, image.GetPointer());
  }

  /** Adds or replaces a constant. */
  template <typename T>
  void
  SetConstant(const std::string & name, T value)
  {
    static_assert(itkcl::IsScalar<T>, "A constant is an 8 to 64-bit integer, a float or a double.");
    this->CheckName(name, m_Images.count(name) != 0);
    m_Constants[name] = itkcl::Scalar(value);
    this->Modified();
  }

protected:
  CLExpressionImageFilter() = default;
  ~CLExpressionImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true, true };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    std::vector<std::string>        names{ PrimaryName };
    std::vector<itkcl::HostOperand> operands{ run.GetInput() };
    for (const auto & [name, view] : m_Images)
    {
      names.push_back(name);
      operands.emplace_back(view(*this->ProcessObject::GetInput(KeyOf(name)), *this->GetInput()));
    }
    for (const auto & [name, value] : m_Constants)
    {
      names.push_back(name);
      operands.emplace_back(value);
    }
    const itkcl::KernelSource formula = itkcl::FormulaOfExpression(m_Expression, names);
    itkcl::GeneratePointwise(run, itkcl::Program().Add(formula), operands);
  }

  /** Only a fallback calls this. */
  void
  BeforeThreadedGenerateData() final
  {
    itkExceptionMacro("An expression runs only on an OpenCL device, but " << this->GetFallbackReason());
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const final
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "Expression: " << m_Expression << '\n';
  }

private:
  static constexpr const char * PrimaryName = "input";

  /** Apart from the names that ITK gives to inputs. */
  static std::string
  KeyOf(const std::string & name)
  {
    return "image " + name;
  }

  void
  CheckName(const std::string & name, bool isOfOtherKind) const
  {
    if (!itkcl::IsIdentifier(name))
    {
      itkExceptionMacro("The name \"" << name
                                      << "\" is not an identifier: a letter, then letters, digits and underscores.");
    }
    if (isOfOtherKind || name == PrimaryName)
    {
      itkExceptionMacro("The name \"" << name << "\" is taken.");
    }
  }

  std::string                                                                          m_Expression;
  std::map<std::string, itkcl::HostImage (*)(const DataObject &, const TInputImage &)> m_Images;
  std::map<std::string, itkcl::Scalar>                                                 m_Constants;
};
} // namespace itk

#endif
