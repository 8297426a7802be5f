#ifndef itkCLRelabelComponentBase_h
#define itkCLRelabelComponentBase_h

#include "itkCLStandInMacro.h"
#include "itkProgressAccumulator.h"
#include "itkRelabelComponentImageFilter.h"

namespace itk
{
/** \class CLRelabelComponentBase
 * \brief The interface of RelabelComponentImageFilter, with results that a subclass can set.
 *
 * ITK's filter keeps its sizes private behind getters that are not virtual, so a pointer to it would show none of a
 * subclass's. This class runs ITK's filter inside, and answers to its name.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLRelabelComponentBase : public InPlaceImageFilter<TInputImage, TOutputImage>
{
public:
  using Superclass = InPlaceImageFilter<TInputImage, TOutputImage>;
  itkCLStandInMacro(CLRelabelComponentBase, RelabelComponentImageFilter);

  using LabelType = typename TInputImage::PixelType;
  using ObjectSizeType = SizeValueType;
  using ObjectSizeInPixelsContainerType = std::vector<ObjectSizeType>;
  using ObjectSizeInPhysicalUnitsContainerType = std::vector<float>;

  /** Objects of fewer pixels become background. */
  itkSetMacro(MinimumObjectSize, ObjectSizeType);
  itkGetConstMacro(MinimumObjectSize, ObjectSizeType);
  /** Whether larger objects get lower labels. Otherwise the labels keep their order. */
  itkSetMacro(SortByObjectSize, bool);
  itkGetConstMacro(SortByObjectSize, bool);
  itkBooleanMacro(SortByObjectSize);
  /** How many objects Print() lists. */
  itkSetMacro(NumberOfObjectsToPrint, SizeValueType);
  itkGetConstMacro(NumberOfObjectsToPrint, SizeValueType);

  /** In the input. */
  itkGetConstMacro(OriginalNumberOfObjects, SizeValueType);

  /** In the output. */
  SizeValueType
  GetNumberOfObjects() const
  {
    return m_Sizes.size();
  }

  /** Of the output's labels, from 1 on. */
  const ObjectSizeInPixelsContainerType &
  GetSizeOfObjectsInPixels() const
  {
    return m_Sizes;
  }

  /** The same as volumes, or in 2D as areas. */
  const ObjectSizeInPhysicalUnitsContainerType &
  GetSizeOfObjectsInPhysicalUnits() const
  {
    return m_PhysicalSizes;
  }

  /** Zero for a label that the output lacks, and for the background. */
  ObjectSizeType
  GetSizeOfObjectInPixels(LabelType label) const
  {
    return this->IsObject(label) ? m_Sizes[label - 1] : 0;
  }

  /** The same as a volume, or in 2D as an area. */
  float
  GetSizeOfObjectInPhysicalUnits(LabelType label) const
  {
    return this->IsObject(label) ? m_PhysicalSizes[label - 1] : 0;
  }

protected:
  CLRelabelComponentBase() { this->InPlaceOff(); }
  ~CLRelabelComponentBase() override = default;

  void
  GenerateInputRequestedRegion() override
  {
    Superclass::GenerateInputRequestedRegion();
    const_cast<TInputImage *>(this->GetInput())->SetRequestedRegionToLargestPossibleRegion();
  }

  void
  GenerateData() override
  {
    const auto input = TInputImage::New();
    input->Graft(this->GetInput());
    this->AllocateOutputs();

    const auto filter = RelabelComponentImageFilter<TInputImage, TOutputImage>::New();
    filter->SetInput(input);
    filter->SetMinimumObjectSize(m_MinimumObjectSize);
    filter->SetSortByObjectSize(m_SortByObjectSize);
    filter->SetNumberOfWorkUnits(this->GetNumberOfWorkUnits());
    const auto progress = ProgressAccumulator::New();
    progress->SetMiniPipelineFilter(this);
    progress->RegisterInternalFilter(filter, 1);
    filter->GraftOutput(this->GetOutput());
    filter->Update();
    this->GraftOutput(filter->GetOutput());
    this->SetResults(filter->GetOriginalNumberOfObjects(), filter->GetSizeOfObjectsInPixels());
  }

  /** Sets what the getters return. */
  void
  SetResults(SizeValueType originalNumberOfObjects, ObjectSizeInPixelsContainerType sizes)
  {
    // ITK rounds to float after each axis.
    float pixelSize = 1;
    for (const double spacing : this->GetInput()->GetSpacing())
    {
      pixelSize = static_cast<float>(pixelSize * spacing);
    }
    m_OriginalNumberOfObjects = originalNumberOfObjects;
    m_Sizes = std::move(sizes);
    m_PhysicalSizes.resize(m_Sizes.size());
    std::transform(m_Sizes.begin(), m_Sizes.end(), m_PhysicalSizes.begin(), [=](ObjectSizeType size) {
      return static_cast<float>(size) * pixelSize;
    });
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "MinimumObjectSize: " << m_MinimumObjectSize << '\n';
    os << indent << "SortByObjectSize: " << m_SortByObjectSize << '\n';
    os << indent << "OriginalNumberOfObjects: " << m_OriginalNumberOfObjects << '\n';
    os << indent << "NumberOfObjects: " << m_Sizes.size() << '\n';
    for (SizeValueType i = 0; i < std::min(m_NumberOfObjectsToPrint, this->GetNumberOfObjects()); ++i)
    {
      os << indent << "Object #" << i + 1 << ": " << m_Sizes[i] << " pixels, " << m_PhysicalSizes[i]
         << " physical units\n";
    }
  }

private:
  bool
  IsObject(LabelType label) const
  {
    return label > 0 && static_cast<SizeValueType>(label) <= m_Sizes.size();
  }

  ObjectSizeType m_MinimumObjectSize{};
  bool           m_SortByObjectSize{ true };
  SizeValueType  m_NumberOfObjectsToPrint{ 10 };

  SizeValueType                          m_OriginalNumberOfObjects{};
  ObjectSizeInPixelsContainerType        m_Sizes;
  ObjectSizeInPhysicalUnitsContainerType m_PhysicalSizes;
};
} // namespace itk

#endif
