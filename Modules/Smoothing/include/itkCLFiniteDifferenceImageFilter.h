#ifndef itkCLFiniteDifferenceImageFilter_h
#define itkCLFiniteDifferenceImageFilter_h

#include "itkCLImageFilter.h"
#include "itkcl/Iterates.h"

#include <tuple>

namespace itk
{
/** \class CLFiniteDifferenceImageFilter
 * \brief Runs the iterations of TFilter, a DenseFiniteDifferenceImageFilter, on an OpenCL device.
 *
 * A subclass supplies one iteration. This class has the rest: the first state, Halt(), the count, progress, events,
 * aborts and manual reinitialization. The state is the output's region, whose faces are the boundary. It starts as the
 * input, or as zeros if there is none; a filter that can do without one overrides Prepare().
 *
 * The state stays on the device unless IterationEvent is observed. Then it makes a round trip in each iteration, since
 * an observer may read or change the output. If the device fails, ITK's code goes on from the last state on the host.
 * An abort releases the output, so the next update starts anew.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLFiniteDifferenceImageFilter : public CLImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLFiniteDifferenceImageFilter);

protected:
  CLFiniteDifferenceImageFilter() = default;
  ~CLFiniteDifferenceImageFilter() override = default;

  /** What a subclass supplies. */
  struct Solver
  {
    /** One iteration, from `current` to `next`, in place of InitializeIteration(), CalculateChange() and ApplyUpdate().
     * It must not change `current`, and may use `next` as scratch before it fills it. It reads the parameters, which an
     * observer may have changed, and sets the RMS change if ITK's code does. */
    itkcl::Iterates::Step step;

    /** Optional. Updates what getters report, before an observer is called and after the last iteration. */
    std::function<void()> publish{};
  };

  /** Called once in a run, before anything has changed. Other inputs are fetched here. */
  virtual Solver
  MakeSolver(itkcl::DeviceRun & run) = 0;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const auto & output = *this->GetOutput();
    if (NumericTraits<typename TFilter::OutputPixelValueType>::is_integer)
    {
      throw itkcl::Unsupported("the output is not of float or double");
    }
    if (this->m_IsInitialized && output.GetBufferedRegion() != output.GetRequestedRegion())
    {
      throw itkcl::Unsupported("the iterations resume on another region");
    }

    Checkpoint onHost = this->GetCheckpoint();
    try
    {
      const Solver    solver = this->MakeSolver(run);
      itkcl::Iterates iterates(run.GetQueue(), this->FetchFirstState(run), itkcl::ComponentViewOf(output));
      if (!this->m_IsInitialized)
      {
        this->Start();
      }
      if (this->HasObserver(IterationEvent()))
      {
        // An observed filter hands no device copy to its consumer, so the host's pixels are all that is needed.
        this->Iterate(run, solver, iterates, [&] {
          Publish(solver);
          iterates.MoveToHost();
          this->GetOutput()->Modified();
          onHost = this->GetCheckpoint();
          this->InvokeEvent(IterationEvent());
        });
        iterates.MoveToHost();
      }
      else
      {
        run.GenerateWholeOutput([&](const itkcl::DeviceImage & result) {
          iterates.AimAt(result, this->GetNumberOfIterations() - this->m_ElapsedIterations);
          this->Iterate(run, solver, iterates, [] {});
          iterates.Finish();
          Publish(solver);
        });
      }
    }
    catch (const itkcl::DeviceError &)
    {
      std::tie(this->m_IsInitialized, this->m_ElapsedIterations, this->m_RMSChange) = onHost;
      throw;
    }
    this->m_IsInitialized = this->m_ManualReinitialization;
    this->PostProcessOutput();
  }

  bool
  ResumesFromOutput() const final
  {
    return this->m_IsInitialized;
  }

  /** Iterations cannot resume from an output that has been released. */
  void
  PrepareOutputs() override
  {
    TFilter::PrepareOutputs();
    this->m_IsInitialized = this->m_IsInitialized && this->GetOutput()->GetBufferPointer() != nullptr;
  }

  /** Iterations that resume keep the output that they have. */
  void
  AllocateOutputs() override
  {
    if (!this->m_IsInitialized)
    {
      TFilter::AllocateOutputs();
    }
  }

private:
  using Checkpoint = std::tuple<bool, IdentifierType, double>;

  Checkpoint
  GetCheckpoint() const
  {
    return { this->m_IsInitialized, this->m_ElapsedIterations, this->m_RMSChange };
  }

  static void
  Publish(const Solver & solver)
  {
    if (solver.publish)
    {
      solver.publish();
    }
  }

  /** A default image stands for zeros. */
  itkcl::DeviceImage
  FetchFirstState(itkcl::DeviceRun & run)
  {
    if (this->m_IsInitialized)
    {
      return run.Fetch(itkcl::ComponentViewOf(*this->GetOutput()), run.GetOutputRegion());
    }
    return this->GetInput() == nullptr ? itkcl::DeviceImage()
                                       : run.Fetch(itkcl::ComponentViewOf(*this->GetInput()), run.GetOutputRegion());
  }

  /** Leaves the filter ready for ITK's code to take over. Its update buffer costs nothing until that touches it. */
  void
  Start()
  {
    double scales[TFilter::ImageDimension];
    for (unsigned int axis = 0; axis < TFilter::ImageDimension; ++axis)
    {
      scales[axis] = this->GetUseImageSpacing() ? 1.0 / this->GetOutput()->GetSpacing()[axis] : 1.0;
    }
    if (this->GetDifferenceFunction())
    {
      this->GetDifferenceFunction()->SetScaleCoefficients(scales);
    }
    this->Initialize();
    this->AllocateUpdateBuffer();
    this->m_IsInitialized = true;
    this->m_ElapsedIterations = 0;
  }

  void
  Iterate(itkcl::DeviceRun &            run,
          const Solver &                solver,
          itkcl::Iterates &             iterates,
          const std::function<void()> & notify)
  {
    while (!this->Halt())
    {
      run.ReportProgress(static_cast<float>(this->m_ElapsedIterations) /
                         static_cast<float>(std::max(this->GetNumberOfIterations(), this->m_ElapsedIterations + 1)));
      iterates.Advance(solver.step);
      ++this->m_ElapsedIterations;
      notify();
      if (this->GetAbortGenerateData())
      {
        this->InvokeEvent(IterationEvent());
        throw ProcessAborted(__FILE__, __LINE__);
      }
    }
  }
};
} // namespace itk

#endif
