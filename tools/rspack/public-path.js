/* global __webpack_public_path__:writable, location */
// Runs first in a remote. rspack finds its folder as `…/assets/../`, and under that spelling would not know
// the stylesheet that the shell has already attached.
__webpack_public_path__ = new URL(__webpack_public_path__, location.href).href;
