// Each of these puts one part of the page to work.
import './board/keyboard.js'
import './board/pointer.js'
import './board/promotion.js'
import './panels/bitboards.js'
import './panels/controls.js'
import './panels/loading.js'
import './panels/moves.js'
import './panels/players.js'
import './panels/speed.js'
import './panels/status.js'
import { followAddress } from './game/address.js'

// Last, since loading the address's game is what draws everything for the first time.
followAddress()
