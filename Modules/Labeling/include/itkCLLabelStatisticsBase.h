#ifndef itkCLLabelStatisticsBase_h
#define itkCLLabelStatisticsBase_h

#include "itkCLStandInMacro.h"
#include "itkImageAlgorithm.h"
#include "itkImageRegionConstIteratorWithIndex.h"
#include "itkLabelStatisticsImageFilter.h"
#include "itkcl/LabelStatistics.h"
#include "itkcl/Views.h"

#include <numeric>

namespace itk
{
/** \class CLLabelStatisticsBase
 * \brief The interface of LabelStatisticsImageFilter, with results that a subclass can add to.
 *
 * ITK's filter keeps its results private behind getters that are not virtual, so a pointer to it would show none of a
 * subclass's. This class runs ITK's filter inside, and answers to its name. It adds centroids and physical sizes, and
 * has no histograms or medians. For a label that does not occur, the getters return what ITK's do.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TLabelImage>
class ITK_TEMPLATE_EXPORT CLLabelStatisticsBase : public ImageSink<TInputImage>
{
public:
  using Superclass = ImageSink<TInputImage>;
  itkCLStandInMacro(CLLabelStatisticsBase, LabelStatisticsImageFilter);

  static constexpr unsigned int ImageDimension = TInputImage::ImageDimension;
  static_assert(ImageDimension <= itkcl::AxisCount, "Use LabelStatisticsImageFilter beyond three dimensions.");

  using PixelType = typename TInputImage::PixelType;
  using RegionType = typename TInputImage::RegionType;
  using PointType = typename TInputImage::PointType;
  using LabelImageType = TLabelImage;
  using LabelPixelType = typename TLabelImage::PixelType;
  using RealType = double;
  using BoundingBoxType = std::vector<IndexValueType>;
  using ValidLabelValuesContainerType = std::vector<LabelPixelType>;

  /** The label of each pixel of the input. */
  itkSetInputMacro(LabelInput, TLabelImage);
  itkGetInputMacro(LabelInput, TLabelImage);
  using Superclass::GetNumberOfStreamDivisions;
  using Superclass::SetNumberOfStreamDivisions;

  /** In rising order. */
  const ValidLabelValuesContainerType &
  GetValidLabelValues() const
  {
    return m_Labels;
  }

  /** How many occur, the background's included. */
  SizeValueType
  GetNumberOfLabels() const
  {
    return m_Labels.size();
  }

  /** The same as GetNumberOfLabels(). */
  SizeValueType
  GetNumberOfObjects() const
  {
    return m_Labels.size();
  }

  /** Whether it occurs. */
  bool
  HasLabel(LabelPixelType label) const
  {
    return this->GetCount(label) != 0;
  }

  /** How many pixels have the label. */
  SizeValueType
  GetCount(LabelPixelType label) const
  {
    return this->Find(label).count;
  }

  /** The lowest of their values. */
  RealType
  GetMinimum(LabelPixelType label) const
  {
    return this->Find(label).minimum;
  }

  /** The highest of their values. */
  RealType
  GetMaximum(LabelPixelType label) const
  {
    return this->Find(label).maximum;
  }

  /** The sum of their values. */
  RealType
  GetSum(LabelPixelType label) const
  {
    return this->Find(label).sum;
  }

  /** The mean of their values. */
  RealType
  GetMean(LabelPixelType label) const
  {
    const itkcl::LabelTotals & totals = this->Find(label);
    return totals.count == 0 ? 0 : totals.sum / static_cast<RealType>(totals.count);
  }

  /** Unbiased. One that rounds below zero is zero. */
  RealType
  GetVariance(LabelPixelType label) const
  {
    const itkcl::LabelTotals & totals = this->Find(label);
    const auto                 count = static_cast<RealType>(totals.count);
    return count < 2 ? 0 : std::max((totals.sumOfSquares - totals.sum * totals.sum / count) / (count - 1), 0.0);
  }

  /** The root of GetVariance(). */
  RealType
  GetSigma(LabelPixelType label) const
  {
    const RealType variance = this->GetVariance(label);
    return variance > 0 ? std::sqrt(variance) : 0;
  }

  /** The first and the last index along each axis in turn. */
  BoundingBoxType
  GetBoundingBox(LabelPixelType label) const
  {
    const itkcl::LabelTotals & totals = this->Find(label);
    BoundingBoxType            box;
    for (unsigned int axis = 0; axis < ImageDimension && totals.count != 0; ++axis)
    {
      box.insert(box.end(), { this->Corner(axis) + totals.first[axis], this->Corner(axis) + totals.last[axis] });
    }
    return box;
  }

  /** GetBoundingBox() as a region. */
  RegionType
  GetRegion(LabelPixelType label) const
  {
    const BoundingBoxType box = this->GetBoundingBox(label);
    RegionType            region;
    for (std::size_t axis = 0; axis < box.size() / 2; ++axis)
    {
      region.SetIndex(axis, box[2 * axis]);
      region.SetSize(axis, box[2 * axis + 1] - box[2 * axis] + 1);
    }
    return region;
  }

  /** The mean physical point of the label's pixels, whatever their values; NaN if there are none. */
  PointType
  GetCentroid(LabelPixelType label) const
  {
    const itkcl::LabelTotals &              totals = this->Find(label);
    ContinuousIndex<double, ImageDimension> index;
    for (unsigned int axis = 0; axis < ImageDimension; ++axis)
    {
      index[axis] = static_cast<double>(this->Corner(axis)) +
                    static_cast<double>(totals.positionSum[axis]) / static_cast<double>(totals.count);
    }
    return m_Geometry->template TransformContinuousIndexToPhysicalPoint<typename PointType::ValueType>(index);
  }

  /** The volume of the label's pixels, or in 2D their area. */
  RealType
  GetPhysicalSize(LabelPixelType label) const
  {
    const auto & spacing = m_Geometry->GetSpacing();
    return static_cast<RealType>(this->GetCount(label)) *
           std::accumulate(spacing.begin(), spacing.end(), 1.0, std::multiplies<>());
  }

protected:
  CLLabelStatisticsBase() { this->AddRequiredInputName("LabelInput"); }
  ~CLLabelStatisticsBase() override = default;

  void
  BeforeStreamedGenerateData() final
  {
    m_Labels.clear();
    m_Totals.clear();
    m_Geometry->CopyInformation(this->GetInput());
  }

  void
  ThreadedStreamedGenerateData(const RegionType & part) final
  {
    const auto labelImage = CopyPart(*this->GetLabelInput(), part);
    const auto filter = LabelStatisticsImageFilter<TInputImage, TLabelImage>::New();
    filter->SetInput(CopyPart(*this->GetInput(), part));
    filter->SetLabelInput(labelImage);
    filter->SetNumberOfWorkUnits(1);
    filter->Update();

    ValidLabelValuesContainerType labels = filter->GetValidLabelValues();
    std::sort(labels.begin(), labels.end());
    itkcl::LabelTable allTotals;
    for (const LabelPixelType label : labels)
    {
      const auto     count = static_cast<RealType>(filter->GetCount(label));
      const RealType sum = filter->GetSum(label);
      const RealType squares = filter->GetVariance(label) * (count - 1) + sum * sum / count;
      allTotals.push_back(
        { filter->GetCount(label), sum, squares, filter->GetMinimum(label), filter->GetMaximum(label), {}, {}, {} });
      const BoundingBoxType box = filter->GetBoundingBox(label);
      for (std::size_t axis = 0; axis < ImageDimension; ++axis)
      {
        allTotals.back().first[axis] = static_cast<std::int32_t>(box[2 * axis] - this->Corner(axis));
        allTotals.back().last[axis] = static_cast<std::int32_t>(box[2 * axis + 1] - this->Corner(axis));
      }
    }
    for (ImageRegionConstIteratorWithIndex<TLabelImage> pixel(labelImage, part); !pixel.IsAtEnd(); ++pixel)
    {
      itkcl::LabelTotals & totals = allTotals[PlaceOf(labels, pixel.Get())];
      for (unsigned int axis = 0; axis < ImageDimension; ++axis)
      {
        totals.positionSum[axis] += pixel.GetIndex()[axis] - this->Corner(axis);
      }
    }
    this->AddResults(itkcl::ToRegion(part), std::move(labels), std::move(allTotals));
  }

  /** Those of a part of the image, with the labels in rising order. Safe from any thread. */
  void
  AddResults(const itkcl::Region & part, ValidLabelValuesContainerType labels, itkcl::LabelTable totals)
  {
    const std::lock_guard lock(m_Mutex);
    if (part == itkcl::ToRegion(m_Geometry->GetLargestPossibleRegion()))
    {
      m_Labels = std::move(labels);
      m_Totals = std::move(totals);
      return;
    }
    ValidLabelValuesContainerType allLabels;
    std::set_union(m_Labels.begin(), m_Labels.end(), labels.begin(), labels.end(), std::back_inserter(allLabels));
    itkcl::LabelTable allTotals(allLabels.size(), itkcl::LabelTotals{});
    for (std::size_t i = 0; i < m_Labels.size(); ++i)
    {
      allTotals[PlaceOf(allLabels, m_Labels[i])] = m_Totals[i];
    }
    for (std::size_t i = 0; i < labels.size(); ++i)
    {
      allTotals[PlaceOf(allLabels, labels[i])] += totals[i];
    }
    m_Labels = std::move(allLabels);
    m_Totals = std::move(allTotals);
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "NumberOfLabels: " << m_Labels.size() << '\n';
  }

private:
  /** ITK's filter takes whole images only. */
  template <typename TImage>
  static typename TImage::Pointer
  CopyPart(const TImage & image, const RegionType & part)
  {
    const auto copy = TImage::New();
    copy->SetRegions(part);
    copy->Allocate();
    ImageAlgorithm::Copy(&image, copy.GetPointer(), part, part);
    return copy;
  }

  static std::size_t
  PlaceOf(const ValidLabelValuesContainerType & labels, LabelPixelType label)
  {
    return std::lower_bound(labels.begin(), labels.end(), label) - labels.begin();
  }

  const itkcl::LabelTotals &
  Find(LabelPixelType label) const
  {
    static const itkcl::LabelTotals absent{ 0,
                                            0,
                                            0,
                                            static_cast<RealType>(NumericTraits<PixelType>::max()),
                                            static_cast<RealType>(NumericTraits<PixelType>::NonpositiveMin()),
                                            {},
                                            {},
                                            {} };
    const std::size_t               place = PlaceOf(m_Labels, label);
    return place < m_Labels.size() && m_Labels[place] == label ? m_Totals[place] : absent;
  }

  IndexValueType
  Corner(unsigned int axis) const
  {
    return m_Geometry->GetLargestPossibleRegion().GetIndex(axis);
  }

  /** Of the last run's input. */
  typename ImageBase<ImageDimension>::Pointer m_Geometry{ ImageBase<ImageDimension>::New() };

  ValidLabelValuesContainerType m_Labels;
  itkcl::LabelTable             m_Totals;
  std::mutex                    m_Mutex;
};
} // namespace itk

#endif
