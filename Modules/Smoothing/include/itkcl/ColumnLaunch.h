#ifndef itkcl_ColumnLaunch_h
#define itkcl_ColumnLaunch_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** A launch over a whole image for a stencil of radius 1 with much arithmetic. Each work-item takes a column of a few
 * pixels across, and moves a window in registers along it; see Columns.cl. */
class ColumnLaunch
{
public:
  /** `dimension` is 2 or 3. Throws Unsupported for any other, and for a slice of 2^31 pixels or more. */
  ColumnLaunch(const Device & device, const DeviceImage & image, unsigned int dimension);

  /** Columns.cl and its macros, for an algorithm's own sources to follow. */
  Program
  StartProgram() const
  {
    return m_Program;
  }

  /** A work-item for each column. Any larger grid will do too. */
  const Grid &
  GetGrid() const
  {
    return m_Grid;
  }

  /** A kernel's argument of the type `Columns`. */
  struct Layout
  {
    cl_int4 imageSize;
    cl_int4 columnSize;
    cl_int4 columnCount;
  };

  /** To be passed by value. */
  const Layout &
  GetLayout() const
  {
    return m_Layout;
  }

private:
  Program m_Program;
  Grid    m_Grid{};
  Layout  m_Layout{};
};
} // namespace itkcl

#endif
