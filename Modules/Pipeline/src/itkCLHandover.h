#ifndef itkCLHandover_h
#define itkCLHandover_h

#include "itkProcessObject.h"
#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** A device filter's request for a device copy of its input, alive while that filter updates.
 *
 * Host memory is the truth, so a copy is asked for only if no code but ours can run between its making and its use, and
 * it ends with the request. An input that was never downloaded is released then, so no program can read it.
 */
class Handover
{
public:
  /** Updates the inputs before the one that it asks for. Reads the release flag now, before the base class clears it.
   */
  explicit Handover(itk::ProcessObject & consumer);
  Handover(const Handover &) = delete;
  Handover &
  operator=(const Handover &) = delete;
  ~Handover();

  /** That of the innermost device filter updating on this thread, if it is `filter`. Else null. */
  static Handover *
  Of(const itk::ProcessObject & filter);

  /** The request of the filter that directly consumes this one's primary output, emptied for new pixels. Null if there
   * is none, or if an observer could see those pixels first. */
  Handover *
  RenewRequest();

  /** Whether the input's host pixels would be released after the update, and so need never exist. */
  bool
  MaySkipDownload() const
  {
    return m_MaySkipDownload;
  }

  /** The producer's answer: `copy` holds the pixels of `image`, and so does the host if they were `downloaded`. */
  void
  Give(Queue & queue, const HostImage & image, const DeviceImage & copy, bool downloaded);

  /** The input that has a device copy, or null. */
  const itk::DataObject *
  GetResidentInput() const
  {
    return m_Copy.buffer ? m_Input.GetPointer() : nullptr;
  }

  /** What RestoreHostPixels() would download. */
  std::uint64_t
  GetBytesToRestore() const
  {
    return m_HostIsStale ? m_Image.Bytes() : 0;
  }

  /** Whether `pixels` are those of an input that exists on the device alone. */
  bool
  IsNeverDownloaded(const void * pixels) const;

  /** Makes the copy known to `run`, or restores the host's pixels if it is on another device. */
  void
  OfferTo(DeviceRun & run);

  /** Downloads the input if that was skipped. For ITK's code to run. */
  void
  RestoreHostPixels();

private:
  const itk::ProcessObject & m_Consumer;
  Handover *                 m_Outer;
  itk::DataObject::Pointer   m_Input;
  bool                       m_MaySkipDownload{};
  Queue *                    m_Queue{};
  HostImage                  m_Image;
  DeviceImage                m_Copy;
  bool                       m_HostIsStale{};
};
} // namespace itkcl

#endif
