//! An OpenGL ES 3.0 context with no window and no display server.

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::ptr;
use std::sync::LazyLock;

use khronos_egl as egl;

use crate::{DriverError, Error, Renderer};

type Api = egl::DynamicInstance<egl::EGL1_5>;
type Device = *mut c_void;

const PLATFORM_DEVICE_EXT: egl::Enum = 0x313F;

/// Opened once and never terminated: that would take down the other threads' contexts.
static DRIVER: LazyLock<Result<Driver, DriverError>> =
    LazyLock::new(|| Driver::open("libEGL.so.1"));

/// A renderer on a context of its own: on Mesa's llvmpipe, whose results are the same on every
/// machine, or on a real GPU if `NOISEBOOK_GPU` is set.
///
/// Any thread may make any number of them.
pub fn headless() -> Result<Renderer, Error> {
    let (context, gl) = Context::create()?;
    let mut renderer = Renderer::new(gl)?;
    renderer.egl_context = Some(context);
    Ok(renderer)
}

pub(crate) struct Context {
    driver: &'static Driver,
    handle: egl::Context,
}

impl Context {
    /// A new context, made current, and its functions.
    pub(crate) fn create() -> Result<(Context, glow::Context), Error> {
        let driver = DRIVER.as_ref().map_err(|error| Error::Driver(error.clone()))?;
        let Driver { api, display, config } = driver;
        let handle = api
            .create_context(*display, *config, None, &[egl::CONTEXT_MAJOR_VERSION, 3, egl::NONE])
            .map_err(|error| {
                Error::Driver(DriverError::CreateContext { detail: error.to_string() })
            })?;
        let context = Context { driver, handle };
        context.make_current()?;
        let load = |name: &str| api.get_proc_address(name).map_or(ptr::null(), |f| f as *const _);
        Ok((context, unsafe { glow::Context::from_loader_function(load) }))
    }

    pub(crate) fn make_current(&self) -> Result<(), Error> {
        let Driver { api, display, .. } = self.driver;
        if self.is_current() {
            return Ok(());
        }
        api.make_current(*display, None, None, Some(self.handle))
            .map_err(|error| Error::Driver(DriverError::MakeCurrent { detail: error.to_string() }))
    }

    fn is_current(&self) -> bool {
        self.driver.api.get_current_context() == Some(self.handle)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        let Driver { api, display, .. } = self.driver;
        // EGL frees a context only once it is not current. A failure here leaves nothing to do.
        if self.is_current() {
            let _ = api.make_current(*display, None, None, None);
        }
        let _ = api.destroy_context(*display, self.handle);
    }
}

struct Driver {
    api: Api,
    display: egl::Display,
    config: egl::Config,
}

// SAFETY: EGL is thread-safe, and displays and configs belong to no thread.
unsafe impl Send for Driver {}
unsafe impl Sync for Driver {}

impl Driver {
    fn open(library: &str) -> Result<Driver, DriverError> {
        let api = unsafe { Api::load_required_from_filename(library) }
            .map_err(|error| DriverError::LoadEgl { detail: error.to_string() })?;
        let (display, config) = devices(&api)
            .unwrap_or_default()
            .into_iter()
            .find_map(|device| open_device(&api, device))
            .ok_or(DriverError::NoDevice)?;
        Ok(Driver { api, display, config })
    }
}

/// The devices of `EGL_EXT_device_enumeration`, the wanted kind first.
fn devices(api: &Api) -> Option<Vec<Device>> {
    type Untyped = extern "system" fn();
    type List = unsafe extern "system" fn(egl::Int, *mut Device, *mut egl::Int) -> egl::Boolean;
    type Describe = unsafe extern "system" fn(Device, egl::Int) -> *const c_char;
    let list = api.get_proc_address("eglQueryDevicesEXT")?;
    let describe = api.get_proc_address("eglQueryDeviceStringEXT")?;
    let mut devices = vec![ptr::null_mut(); 32];
    let mut count = 0;
    let wants_hardware = std::env::var_os("NOISEBOOK_GPU").is_some();
    // SAFETY: the signatures are those of the extension, and its strings are static.
    unsafe {
        transmute::<Untyped, List>(list)(devices.len() as i32, devices.as_mut_ptr(), &mut count);
        devices.truncate(count as usize);
        devices.sort_by_key(|&device| {
            let extensions = transmute::<Untyped, Describe>(describe)(device, egl::EXTENSIONS);
            let is_software = extensions.is_null()
                || CStr::from_ptr(extensions)
                    .to_string_lossy()
                    .contains("EGL_MESA_device_software");
            is_software == wants_hardware
        });
    }
    Some(devices)
}

fn open_device(api: &Api, device: Device) -> Option<(egl::Display, egl::Config)> {
    let display =
        unsafe { api.get_platform_display(PLATFORM_DEVICE_EXT, device, &[egl::ATTRIB_NONE]) }
            .ok()?;
    api.initialize(display).ok()?;
    // No surface is ever made, but the default asks for a window, which a bare device lacks.
    let wanted =
        [egl::SURFACE_TYPE, egl::PBUFFER_BIT, egl::RENDERABLE_TYPE, egl::OPENGL_ES3_BIT, egl::NONE];
    Some((display, api.choose_first_config(display, &wanted).ok()??))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_library_says_what_to_install() {
        let message = super::Driver::open("libEGL-absent.so").err().unwrap().to_string();
        assert!(
            message.contains("could not be loaded") && message.contains("libegl1"),
            "{message}"
        );
    }
}
