#ifndef itkCLN4BiasFieldCorrectionImageFilter_h
#define itkCLN4BiasFieldCorrectionImageFilter_h

#include "itkCLImageFilter.h"
#include "itkN4BiasFieldCorrectionImageFilter.h"
#include "itkcl/BiasField.h"
#include "itkcl/RunningVariation.h"
#include "itkcl/SplineSampling.h"

namespace itk
{
/** \class CLN4BiasFieldCorrectionImageFilter
 * \brief N4BiasFieldCorrectionImageFilter on an OpenCL device.
 *
 * Observers see the same iteration events, counters and lattice as with ITK's, and may change the parameters between
 * iterations. Like ITK's, a filter that runs again goes on from the lattice that it has.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage,
          typename TMaskImage = Image<unsigned char, TInputImage::ImageDimension>,
          typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLN4BiasFieldCorrectionImageFilter
  : public CLImageFilter<N4BiasFieldCorrectionImageFilter<TInputImage, TMaskImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<N4BiasFieldCorrectionImageFilter<TInputImage, TMaskImage, TOutputImage>>;
  itkCLFilterMacro(CLN4BiasFieldCorrectionImageFilter);

  using LatticeType = typename Superclass::BiasFieldControlPointLatticeType;

  const LatticeType *
  GetLogBiasFieldControlPointLattice() const override
  {
    return this->HasOwnState() ? m_State.lattice.get() : Superclass::GetLogBiasFieldControlPointLattice();
  }

  unsigned int
  GetElapsedIterations() const override
  {
    return this->HasOwnState() ? m_State.iterations : Superclass::GetElapsedIterations();
  }

  float
  GetCurrentConvergenceMeasurement() const override
  {
    return this->HasOwnState() ? m_State.convergence : Superclass::GetCurrentConvergenceMeasurement();
  }

  unsigned int
  GetCurrentLevel() const override
  {
    return this->HasOwnState() ? m_State.level : Superclass::GetCurrentLevel();
  }

protected:
  CLN4BiasFieldCorrectionImageFilter() = default;
  ~CLN4BiasFieldCorrectionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    constexpr double usualToConverge = 10;
    double           iterations = 0;
    for (const double most : this->GetMaximumNumberOfIterations())
    {
      iterations += this->GetConvergenceThreshold() > 0 ? std::min(most, usualToConverge) : most;
    }
    // ITK's time is for the pixels inside a mask, and flat ones are often outside.
    return { iterations * (Dimension == 2 ? 1000 : 4500), iterations * 300, 1, this->GetMaskImage() ? 0.6 : 1 };
  }

  itkcl::DeviceStage::Images
  Prepare() final
  {
    m_StartLattice = this->GetLogBiasFieldControlPointLattice();
    return Superclass::Prepare();
  }

  void
  PrepareOutputs() override
  {
    m_IsUnderWay = false;
    Superclass::PrepareOutputs();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    try
    {
      const itkcl::DeviceImage input = run.Fetch(run.GetInput(), run.GetOutputRegion());
      run.GenerateWholeOutput([&](const itkcl::DeviceImage & output) { this->Correct(run, input, output); });
    }
    catch (...)
    {
      m_IsUnderWay = false;
      throw;
    }
  }

  /** ITK's text ends with its own state, which a run on the device leaves behind. */
  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    std::ostringstream stream;
    stream.copyfmt(os);
    Superclass::PrintSelf(stream, indent);
    const std::string text = stream.str();
    os << text.substr(0, text.rfind("CurrentConvergenceMeasurement: "));
    os << "CurrentConvergenceMeasurement: " << this->GetCurrentConvergenceMeasurement() << '\n';
    os << indent << "CurrentLevel: " << this->GetCurrentLevel() << '\n';
    os << indent << "ElapsedIterations: " << this->GetElapsedIterations() << '\n';
    const LatticeType * const lattice = this->GetLogBiasFieldControlPointLattice();
    os << indent << "LogBiasFieldControlPointLattice: " << (lattice == nullptr ? "(null)" : "") << '\n';
    if (lattice != nullptr)
    {
      lattice->Print(os, indent.GetNextIndent());
    }
  }

private:
  static constexpr unsigned int Dimension = TInputImage::ImageDimension;

  /** What ITK's filter keeps in private members. */
  struct State
  {
    typename LatticeType::ConstPointer lattice{};
    unsigned int                       level{};
    unsigned int                       iterations{};
    float                              convergence{};
  };

  /** RanOnDevice() speaks of this run only after its last event. */
  bool
  HasOwnState() const
  {
    return m_IsUnderWay || this->RanOnDevice();
  }

  void
  Correct(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output)
  {
    const unsigned int levels = this->CountLevels();
    itkcl::BiasField   field(run.GetQueue(), this->FetchInputs(run, input), this->MakeStartLattice(run.GetQueue()));

    m_IsUnderWay = true;
    m_State = { m_StartLattice };
    for (; m_State.level < levels; ++m_State.level)
    {
      this->StartLevel(field);
      m_State.iterations = 0;
      m_State.convergence = NumericTraits<float>::max();
      while (m_State.iterations++ < this->GetMostIterations() && m_State.convergence > this->GetConvergenceThreshold())
      {
        this->Iterate(run.GetQueue(), field);
        this->InvokeEvent(IterationEvent());
        run.ReportProgress((m_State.level + m_State.iterations / (this->GetMostIterations() + 1.0F)) / levels);
      }
      if (m_State.level + 1 < levels)
      {
        this->Refine(field);
      }
      m_State.lattice = this->ReadLattice(run.GetQueue(), field.GetLattice(), {});
    }
    field.Correct(output);
  }

  unsigned int
  GetMostIterations() const
  {
    return this->GetMaximumNumberOfIterations()[m_State.level];
  }

  itkcl::Region
  GetStartRegion() const
  {
    typename LatticeType::SizeType size;
    std::copy_n(this->GetNumberOfControlPoints().begin(), Dimension, size.begin());
    return { {}, itkcl::ToExtent(m_StartLattice ? m_StartLattice->GetBufferedRegion().GetSize() : size, 1) };
  }

  /** Also refuses, before the first event, what could not be finished. */
  unsigned int
  CountLevels() const
  {
    const auto         perAxis = this->GetNumberOfFittingLevels();
    const unsigned int levels = std::max(*std::max_element(perAxis.begin(), perAxis.end()), 1U);
    const auto         iterations = this->GetMaximumNumberOfIterations();
    if (iterations.size() != levels || iterations[0] == 0 ||
        !(this->GetConvergenceThreshold() < NumericTraits<float>::max()))
    {
      throw itkcl::Unsupported("the iterations do not match the levels, or the first level has none");
    }
    double points = 1;
    for (unsigned int axis = 0; axis < std::min(Dimension, itkcl::AxisCount); ++axis)
    {
      const double spans = static_cast<double>(this->GetStartRegion().size[axis]) - this->GetSplineOrder();
      points *= spans < 1 ? HUGE_VAL : spans * std::exp2(levels - 1) + this->GetSplineOrder();
    }
    if (points > 1 << 28)
    {
      throw itkcl::Unsupported("the lattice has no span, or grows to more than 2^28 control points");
    }
    return levels;
  }

  itkcl::BiasField::Inputs
  FetchInputs(itkcl::DeviceRun & run, const itkcl::DeviceImage & input) const
  {
    const auto fetch = [&](const auto * image) {
      if (image != nullptr && itkcl::ViewOf(*image).region != input.region)
      {
        throw itkcl::Unsupported("the mask or the confidence image differs from the input in its region");
      }
      return image == nullptr ? itkcl::DeviceImage() : run.Fetch(itkcl::ViewOf(*image), input.region);
    };
    return { input,
             fetch(this->GetMaskImage()),
             this->GetUseMaskLabel() ? std::optional(itkcl::Scalar(this->GetMaskLabel())) : std::nullopt,
             fetch(this->GetConfidenceImage()) };
  }

  itkcl::DeviceImage
  MakeStartLattice(itkcl::Queue & queue) const
  {
    itkcl::DeviceImage lattice = itkcl::AllocateImage(queue, itkcl::ScalarType::Float32, this->GetStartRegion());
    queue.Zero(lattice.buffer);
    if (m_StartLattice)
    {
      lattice.buffer = queue.Write(m_StartLattice->GetBufferPointer(), lattice.count * sizeof(float));
    }
    return lattice;
  }

  void
  StartLevel(itkcl::BiasField & field) const
  {
    const TInputImage & input = *this->GetInput();
    const auto &        region = input.GetLargestPossibleRegion();
    itkcl::SplineAxes   forFitting;
    itkcl::SplineAxes   forEvaluation;
    for (unsigned int axis = 0; axis < Dimension; ++axis)
    {
      const itkcl::SplineDomain domain{ region.GetSize(axis),
                                        input.GetSpacing()[axis],
                                        static_cast<std::uint64_t>(field.GetLattice().region.size.at(axis)),
                                        this->GetSplineOrder() };
      forFitting.push_back(itkcl::SampleByPoint(domain, input.GetOrigin()[axis], region.GetIndex(axis)));
      forEvaluation.push_back(itkcl::SampleByIndex(domain));
    }
    field.StartLevel(forFitting, forEvaluation);
  }

  void
  Iterate(itkcl::Queue & queue, itkcl::BiasField & field)
  {
    constexpr bool            isItk6 = ITK_VERSION_MAJOR >= 6;
    const itkcl::LogHistogram histogram = field.ComputeHistogram(
      this->GetNumberOfHistogramBins(), isItk6 ? itkcl::LowestBin::Minimum : itkcl::LowestBin::MinimumWithoutRecords);

    // ITK 6 leaves pixels that are all alike as they are.
    const itkcl::LogBins &     bins = histogram.bins;
    const itkcl::DeviceImage & ratios =
      isItk6 && !(bins.spacing > 0)
        ? field.Improve({ bins.first, 1, bins.count }, std::vector<float>(bins.count, bins.first))
        : field.Improve(
            bins, itkcl::Sharpen(histogram, this->GetBiasFieldFullWidthAtHalfMaximum(), this->GetWienerFilterNoise()));

    // If nobody reads the measure and there is no threshold, all that matters is whether it is zero.
    const bool isObserved = this->HasObserver(IterationEvent()) || this->HasObserver(ProgressEvent());
    const bool matters =
      isObserved || this->GetConvergenceThreshold() > 0 || m_State.iterations == this->GetMostIterations();
    m_State.convergence = itkcl::RunningVariation(queue, ratios, !matters);
    if (isObserved)
    {
      // Only until it is first refined does ITK's lattice know the origin of the image.
      const TInputImage &       input = *this->GetInput();
      Vector<double, Dimension> corner{};
      for (unsigned int axis = 0; axis < Dimension && m_State.level == 0 && !m_StartLattice; ++axis)
      {
        corner[axis] = input.GetOrigin()[axis] + input.GetSpacing()[axis] * input.GetBufferedRegion().GetIndex(axis);
      }
      m_State.lattice = this->ReadLattice(queue, field.GetLattice(), corner);
    }
  }

  /** ITK goes on refining an axis for two levels more than it is asked to. */
  void
  Refine(itkcl::BiasField & field) const
  {
    itkcl::SplineAxes subdivisions;
    for (unsigned int axis = 0; axis < Dimension; ++axis)
    {
      subdivisions.push_back(itkcl::SubdivideAxis(static_cast<cl_int>(field.GetLattice().region.size.at(axis)),
                                                  this->GetSplineOrder(),
                                                  this->GetNumberOfFittingLevels()[axis] + 1 >= m_State.level));
    }
    field.Refine(subdivisions);
  }

  typename LatticeType::Pointer
  ReadLattice(itkcl::Queue & queue, const itkcl::DeviceImage & points, const Vector<double, Dimension> & corner) const
  {
    const TInputImage &               input = *this->GetInput();
    typename LatticeType::SizeType    size;
    typename LatticeType::SpacingType spacing;
    typename LatticeType::PointType   origin;
    for (unsigned int axis = 0; axis < Dimension; ++axis)
    {
      size[axis] = points.region.size.at(axis);
      const auto length = static_cast<float>(input.GetSpacing()[axis] * (input.GetBufferedRegion().GetSize(axis) - 1));
      spacing[axis] = length / static_cast<float>(size[axis] - this->GetSplineOrder());
      origin[axis] = -0.5 * spacing[axis] * (this->GetSplineOrder() - 1);
    }
    auto lattice = LatticeType::New();
    lattice->SetRegions(size);
    lattice->SetSpacing(spacing);
    lattice->SetOrigin(input.GetDirection() * origin + corner);
    lattice->SetDirection(input.GetDirection());
    lattice->Allocate();
    queue.Read(points.buffer, lattice->GetBufferPointer(), points.count * sizeof(float));
    return lattice;
  }

  typename LatticeType::ConstPointer m_StartLattice{};
  State                              m_State{};
  bool                               m_IsUnderWay{};
};
} // namespace itk

#endif
