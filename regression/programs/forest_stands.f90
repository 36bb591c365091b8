! Stands of trees grow for a year, with module state, derived types, pointers and contained procedures.
module forest
  implicit none
  private
  public :: plant, grow, thin, shade, seed, timber
  integer, parameter :: classes = 12
  type :: stand
    real :: area = 1, stems(classes) = 0
    real, allocatable :: rain(:)
  end type
  type(stand), allocatable, target :: stands(:)
  real, allocatable :: light(:, :), growth(:)
contains
  subroutine plant(n)
    integer, intent(in) :: n
    integer :: s, k
    allocate (stands(n), light(0:classes, n), growth(n))
    do s = 1, n ! parallel
      allocate (stands(s)%rain(4))
      stands(s)%rain = real(mod(s, 5))
      do k = 1, classes ! parallel
        stands(s)%stems(k) = real(mod(s * k, 9))
      end do
    end do
  end subroutine

  subroutine shade()
    integer :: s, k
    do s = 1, size(stands) ! parallel
      light(classes, s) = 1
      do k = classes, 1, -1 ! sequential
        light(k - 1, s) = light(k, s) * exp(-0.01 * stands(s)%stems(k))
      end do
    end do
  end subroutine

  subroutine grow(rate)
    real, intent(in) :: rate
    real :: moved(classes)
    integer :: s
    do s = 1, size(stands) ! parallel: private(moved)
      associate (stems => stands(s)%stems)
        moved = rate * stems * light(1:, s) * wetness(s)
        stems = stems - moved + eoshift(moved, -1)
      end associate
      growth(s) = sum(moved)
    end do
  contains
    real function wetness(at)
      integer, intent(in) :: at
      wetness = min(1.0, rate + sum(stands(at)%rain) / 16)
    end function
  end subroutine

  subroutine thin(most)
    real, intent(in) :: most
    type(stand), pointer :: here
    integer :: s
    do s = 1, size(stands) ! parallel: private(here)
      here => stands(s)
      where (here%stems > most) here%stems = most
    end do
  end subroutine

  subroutine seed()
    integer :: s
    do s = 2, size(stands) ! sequential
      stands(s)%stems(1) = stands(s)%stems(1) + 0.5 * stands(s - 1)%stems(1)
    end do
    do s = 1, size(stands) ! parallel
      stands(s)%stems(2:classes) = stands(s)%stems(1:classes - 1)
    end do
  end subroutine

  integer function timber()
    integer :: s, total
    total = 0
    do s = 1, size(stands) ! reduction: reduction(+ : total)
      if (any(stands(s)%stems > 4)) total = total + nint(stands(s)%area * sum(stands(s)%stems) + growth(s))
    end do
    timber = total
  end function
end module

program forest_stands
  use forest
  implicit none
  integer :: year
  call plant(4000)
  do year = 1, 4 ! sequential
    call shade()
    call grow(0.25)
    call thin(7.0)
    call seed()
  end do
  print '(i0)', timber()
end program
