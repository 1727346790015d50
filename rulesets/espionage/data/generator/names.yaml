# Americans born between 1927 and 1952. Cover names come from the same lists.

given:
  he: [Alan, Andrew, Arthur, Bernard, Bruce, Calvin, Carl, Curtis, Daniel, Dennis, Douglas, Edward, Elliot, Eugene, Frank, Gerald, Glenn, Gordon, Harold, Hector, Howard, Isaac, Jerome, Joel, Keith, Kenneth, Lawrence, Leon, Lewis, Marcus, Martin, Neil, Nathan, Owen, Patrick, Philip, Ralph, Raymond, Roger, Russell, Samuel, Stanley, Theodore, Victor, Vincent, Walter, Warren, Wesley]
  she: [Alice, Anita, Barbara, Beverly, Brenda, Carol, Carmen, Catherine, Claire, Constance, Denise, Diane, Dolores, Eileen, Elaine, Ellen, Frances, Gail, Gloria, Grace, Helen, Irene, Janet, Joan, Joyce, Judith, Laura, Lois, Lorraine, Lydia, Marcia, Margaret, Marian, Maureen, Nancy, Naomi, Nora, Paula, Phyllis, Rita, Rosalind, Ruth, Sheila, Sylvia, Teresa, Valerie, Vivian, Yvonne]

family: [Abbott, Acosta, Adler, Albright, Baptiste, Barlow, Beaumont, Bergstrom, Brandt, Brennan, Calloway, Caruso, Castellano, Chandler, Chin, Coleman, Corrigan, Dalton, Delgado, DeWitt, Donnelly, Dubois, Dvorak, Eastman, Ellison, Engel, Farrow, Feldman, Fontaine, Gallagher, Garrity, Greer, Haddad, Halloran, Hargrove, Hayashi, Holloway, Ingram, Iverson, Jablonski, Jarvis, Kaplan, Keating, Kessler, Kimura, Kowalski, Lambert, Larkin, Lindqvist, Lockhart, Lombardi, Maddox, Marchetti, McAllister, Mercer, Montoya, Navarro, Novak, Okada, Olmstead, Ortega, Pappas, Pemberton, Petrakis, Prentiss, Quinlan, Radcliffe, Ramsey, Reyes, Rosen, Rourke, Salazar, Sandoval, Sawyer, Schaefer, Sheridan, Sokol, Stanton, Sutter, Talbot, Thibodeaux, Tillman, Underhill, Vance, Vasquez, Wakefield, Washburn, Weiss, Whitaker, Winslow, Wong, Yates, Zeller, Zielinski]

code: [ABACUS, ALMANAC, ANVIL, BALLAST, BANJO, BELLHOP, BOBCAT, BRAMBLE, CALICO, CANDLE, CAROUSEL, CATBIRD, CHALK, CINDER, COBALT, COMPASS, CRICKET, DERBY, DOMINO, DRIFTWOOD, EASEL, EMBER, FATHOM, FERRYMAN, FLINT, FOXGLOVE, GARNET, GAZEBO, GRANITE, HALYARD, HARVEST, HERON, HICKORY, INKWELL, IVORY, JACKDAW, JUNIPER, KESTREL, KEYSTONE, LANTERN, LARKSPUR, LEDGER, MAGPIE, MARBLE, MERIDIAN, MINNOW, NICKEL, NUTMEG, OBOE, ORCHARD, OSPREY, PARASOL, PEWTER, PILGRIM, QUARRY, QUILL, RAMPART, ROSEWOOD, SAFFRON, SEXTANT, SPINDLE, TALLOW, THIMBLE, THISTLE, TINDER, TRELLIS, UMBER, VELLUM, VESPER, WALNUT, WHIPPET, WICKER, YARROW, ZEPHYR]

# For an agent whom no disadvantage marks out.
looks:
  strong: [Broad in the shoulders, Built like a stevedore, Thick-wristed and light-footed, Solid as a safe]
  handsome: [Good-looking and aware of it, Beautifully dressed, Quick with a dazzling smile, Striking in any company]
  ordinary: [Lean and watchful, Small and tidy, Rumpled and soft-spoken, Easy to overlook, Long-limbed and restless, Dry-voiced and deliberate, Round-faced and cheerful, Wiry and quick, Always a little short of sleep, Plainly dressed and polite]
