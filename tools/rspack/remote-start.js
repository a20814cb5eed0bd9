/* global __webpack_public_path__:writable, __webpack_get_script_filename__:writable, __webpack_require__, document, location */
// Runs first in a remote.

// rspack finds its folder as `…/assets/../`, and under that spelling would not know a stylesheet that is attached.
__webpack_public_path__ = new URL(__webpack_public_path__, location.href).href;

// A browser remembers a failed preload, and joins a request that hangs. So the shell tries a remote again at
// `?attempt=2`, and all that the remote then loads must carry that too.
const { search } = new URL(document.currentScript.src);
const [scriptOf, stylesheetOf] = [__webpack_get_script_filename__, __webpack_require__.k];
__webpack_get_script_filename__ = (chunk) => scriptOf(chunk) + search;
// rspack has no public name for this one.
__webpack_require__.k = (chunk) => stylesheetOf(chunk) + search;
